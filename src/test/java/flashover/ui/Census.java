package flashover.ui;

import static java.util.stream.Collectors.toCollection;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import flashover.ui.map.MapView;
import flashover.ui.map.Tool;
import flashover.ui.session.Navigation;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which of the window's forms, pages and tools have been on show. All that there are is read from the code, so a new one is counted unasked. */
final class Census {
    private static final List<String> OPENERS = List.of(
            Panels.class.getName() + ".show",
            Session.class.getName() + ".offer",
            Navigation.class.getName() + ".showPage");

    private final Set<String> all = new TreeSet<>();
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    /** A form or a page is known by the line that opens it. */
    Census() {
        JavaClasses window = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("flashover.ui");
        for (JavaClass type : window) {
            if (type.isAssignableTo(Tool.class)
                    && !type.isInterface()
                    && !type.getModifiers().contains(JavaModifier.ABSTRACT)) {
                all.add(type.getSimpleName());
            }
            type.getMethodCallsFromSelf().stream()
                    .filter(call -> OPENERS.contains(call.getTargetOwner().getName() + "." + call.getName()))
                    .filter(call -> !type.isEquivalentTo(Session.class))
                    .forEach(call ->
                            all.add(call.getSourceCodeLocation().getSourceFileName() + ":" + call.getLineNumber()));
        }
    }

    void watch(Session session, MapView map) {
        session.panels().current().subscribe((was, now) -> noteOpener());
        session.navigation().page().subscribe((was, now) -> noteOpener());
        map.tool().subscribe(tool -> seen.add(tool.getClass().getSimpleName()));
    }

    private void noteOpener() {
        Stream.of(new Throwable().getStackTrace())
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .filter(all::contains)
                .findFirst()
                .ifPresent(seen::add);
    }

    Set<String> unseen() {
        return all.stream().filter(it -> !seen.contains(it)).collect(toCollection(TreeSet::new));
    }

    int size() {
        return all.size();
    }

    @Override
    public String toString() {
        return "%d of %d forms, pages and tools; never %s".formatted(size() - unseen().size(), size(), unseen());
    }
}
