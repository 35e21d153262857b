package flashover.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.common.OperatingSystem;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Properties;

/** Output is UTF-8, except in a Windows console, which reads bytes by its own code page and would garble that. */
public final class ConsoleText {
    /** For the signs that some code pages lack. None is a double quote, which would spoil JSON. */
    private static final Map<Character, Character> PLAIN = Map.of(
            '•', '*', '·', '|', '×', 'x', '−', '-', '–', '-', '—', '-', '“', '\'', '”', '\'', '’', '\'', '…', '~');

    private ConsoleText() {}

    public static PrintWriter out() {
        return writer(System.out, charset("stdout", OperatingSystem.current(), System.getProperties()));
    }

    public static PrintWriter err() {
        return writer(System.err, charset("stderr", OperatingSystem.current(), System.getProperties()));
    }

    /** For a file or a pipe, Java up to 18 names no encoding, and later ones name the system's own. */
    static Charset charset(String stream, OperatingSystem system, Properties java) {
        String name = java.getProperty(stream + ".encoding", java.getProperty("sun." + stream + ".encoding"));
        boolean console =
                system == OperatingSystem.WINDOWS && name != null && !name.equals(java.getProperty("native.encoding"));
        return console && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }

    static PrintWriter writer(OutputStream stream, Charset charset) {
        if (charset.equals(UTF_8)) {
            return new PrintWriter(stream, false, UTF_8);
        }
        CharsetEncoder encoder = charset.newEncoder();
        return new PrintWriter(stream, false, charset) {
            @Override
            public void write(String text, int from, int length) {
                for (int i = from; i < from + length; i++) {
                    char sign = text.charAt(i);
                    write(encoder.canEncode(sign) ? sign : PLAIN.getOrDefault(sign, sign));
                }
            }
        };
    }
}
