package flashover.common;

/** The systems that differ in how windows, keys and files behave. Any other Unix counts as Linux. */
public enum OperatingSystem {
    WINDOWS,
    MACOS,
    LINUX;

    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    public boolean isCurrent() {
        return this == current();
    }
}
