package flashover.ui.paper;

import flashover.encounter.Encounter;
import flashover.narration.SceneSheet;
import flashover.narration.Words;
import flashover.storage.BadFile;
import flashover.storage.ExportFiles;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.print.PageLayout;
import javafx.print.PageOrientation;
import javafx.print.Paper;
import javafx.print.Printer;
import javafx.print.PrinterJob;
import javafx.scene.Group;
import javafx.scene.control.ComboBox;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.util.Duration;

/** Prints the map or the scene's sheet, or saves its pages as pictures. */
final class PrintForm {
    private static final double POINTS_AN_INCH = 72;

    private enum Subject {
        PLAYERS_MAP("The map, for the table", "map"),
        GM_MAP("The map, with its secrets", "GM map"),
        SHEET("The sheet of DCs, dice and stat blocks", "sheet");

        final String label;
        final String fileName;

        Subject(String label, String fileName) {
            this.label = label;
            this.fileName = fileName;
        }
    }

    private final Session session;
    private final FileDialogs dialogs;
    private final Form form = Ui.styled(new Form(), "wide");
    private final ComboBox<Subject> subject =
            Form.choice("What", List.of(Subject.values()), Subject.PLAYERS_MAP, it -> it.label);
    private final ComboBox<PaperSize> paper = Form.choice(
            "Paper",
            List.of(PaperSize.values()),
            Set.of("US", "CA", "MX", "").contains(Locale.getDefault().getCountry()) ? PaperSize.LETTER : PaperSize.A4,
            it -> it.label);

    PrintForm(Session session, FileDialogs dialogs, boolean sheet) {
        this.session = session;
        this.dialogs = dialogs;
        subject.setValue(sheet ? Subject.SHEET : Subject.PLAYERS_MAP);
    }

    void open() {
        form.fields(List.of(subject, paper))
                .note(
                        "At one inch a square the map takes "
                                + Words.count(MapPages.count(session.encounter().board()), "page")
                                + ", each labelled with its row and column. The one for the table leaves out creatures, dangers, secret doors and what lies behind them.")
                .note("Print saved pictures at 100%, not fitted to the page.")
                .submit("Print…", this::print, Ui.button("Save as pictures…", () -> form.attempt(this::save)));
        session.panels().show("Print, or save as pictures", form);
    }

    private List<Page> pages() {
        Encounter encounter = session.game().encounter();
        ArtLoader art = ArtLoader.inForeground(session.home().artStore()::tiles);
        return subject.getValue() == Subject.SHEET
                ? SheetPages.of(new SceneSheet(session.rules(), encounter), paper.getValue())
                : new MapPages(session.rules(), encounter, art, paper.getValue())
                        .pages(subject.getValue() == Subject.GM_MAP);
    }

    private void save() {
        List<Page> pages = pages();
        Path chosen =
                dialogs.save(ExportFiles.name(session.encounter().name(), " " + subject.getValue().fileName + ".png"));
        if (chosen != null) {
            session.notices().attempt(() -> {
                Path place = pages.size() == 1 ? ExportFiles.file(chosen, ".png") : ExportFiles.folder(chosen);
                session.panels().close();
                each(
                        pages,
                        0,
                        (page, picture) -> ExportFiles.write(
                                pages.size() == 1 ? place : place.resolve(page.label() + ".png"), Page.png(picture)),
                        () -> session.notices().say("Saved " + Words.count(pages.size(), "page") + " to " + place),
                        () -> {});
            });
        }
    }

    private void print() {
        List<Page> pages = pages();
        Printer printer = Printer.getDefaultPrinter() != null
                ? Printer.getDefaultPrinter()
                : Printer.getAllPrinters().stream().findFirst().orElse(null);
        PrinterJob job = printer == null ? null : PrinterJob.createPrinterJob(printer);
        if (job == null) {
            throw new IllegalArgumentException(
                    "No printer is set up on this computer. Save the pages as pictures, and print them elsewhere");
        }
        job.getJobSettings().setPageLayout(layout(job));
        if (!job.showPrintDialog(form.getScene().getWindow())) {
            job.cancelJob();
            return;
        }
        PageLayout layout = layout(job);
        session.panels().close();
        each(
                pages,
                0,
                (page, picture) -> {
                    ImageView view = new ImageView(picture);
                    view.setPreserveRatio(true);
                    view.setFitWidth(picture.getWidth() * POINTS_AN_INCH / PaperSize.INCH);
                    // The picture is of the whole sheet, and a printer starts inside its margins.
                    view.relocate(-layout.getLeftMargin(), -layout.getTopMargin());
                    // This is false past the last page of a range, too, so the job's status tells of failure.
                    if (job.getJobStatus() != PrinterJob.JobStatus.DONE
                            && !job.printPage(layout, new Group(view))
                            && job.getJobStatus() == PrinterJob.JobStatus.ERROR) {
                        throw new IllegalArgumentException("The printer did not take the page");
                    }
                },
                () -> {
                    if (job.endJob() || job.getJobStatus() == PrinterJob.JobStatus.DONE) {
                        session.notices().say("Sent to the printer.");
                    } else {
                        session.notices().alert("The printer did not finish the job.");
                    }
                },
                job::cancelJob);
    }

    private PageLayout layout(PrinterJob job) {
        return job.getPrinter()
                .createPageLayout(
                        paper.getValue() == PaperSize.A4 ? Paper.A4 : Paper.NA_LETTER,
                        PageOrientation.PORTRAIT,
                        Printer.MarginType.HARDWARE_MINIMUM);
    }

    /** A page at a time, with a pause in which the window can answer the GM. */
    private void each(List<Page> pages, int index, BiConsumer<Page, Image> output, Runnable done, Runnable failed) {
        if (index == pages.size()) {
            done.run();
            return;
        }
        session.notices().say("Drawing page " + (index + 1) + " of " + pages.size() + "…");
        PauseTransition pause = new PauseTransition(Duration.millis(30));
        // Printing is not allowed while an animation is being processed.
        pause.setOnFinished(event -> Platform.runLater(() -> {
            try {
                output.accept(pages.get(index), pages.get(index).picture().get());
                each(pages, index + 1, output, done, failed);
            } catch (IllegalArgumentException | BadFile failure) {
                failed.run();
                session.notices().alert("It stopped at page " + (index + 1) + ". " + failure.getMessage());
            }
        }));
        pause.play();
    }
}
