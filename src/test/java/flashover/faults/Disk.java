package flashover.faults;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.spi.FileSystemProvider;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The real disk, seen through paths on which any step that would change it can be made to fail. */
public final class Disk extends FileSystemProvider {
    private static final FileSystemProvider REAL = FileSystems.getDefault().provider();

    private final FileSystem system = new Mount(this);
    private int steps;
    private int firstFailure = Integer.MAX_VALUE;
    private int lastFailure;
    private String reason = "";

    private record Wrapper(Disk disk, Path real) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
            if (method.getName().equals("getFileSystem")) {
                return disk.system;
            }
            Object[] plain = args == null
                    ? null
                    : Stream.of(args)
                            .map(it -> it instanceof Path path ? unwrap(path) : it)
                            .toArray();
            Object result = method.invoke(real, plain);
            return result instanceof Path path ? disk.path(path) : result;
        }
    }

    public Path path(Path real) {
        return (Path) Proxy.newProxyInstance(
                Disk.class.getClassLoader(), new Class<?>[] {Path.class}, new Wrapper(this, real));
    }

    /** Steps count from 0, from now. One that writes bytes is cut short halfway. */
    public synchronized void fail(int first, int last, String why) {
        steps = 0;
        firstFailure = first;
        lastFailure = last;
        reason = why;
    }

    public void makeReadOnly() {
        fail(0, Integer.MAX_VALUE, "Read-only file system");
    }

    /** Returns whether any step had failed. */
    public synchronized boolean mend() {
        boolean failed = steps > firstFailure;
        firstFailure = Integer.MAX_VALUE;
        return failed;
    }

    private synchronized Path step(Path path) throws IOException {
        int step = steps++;
        if (step >= firstFailure && step <= lastFailure) {
            throw new FileSystemException(path.toString(), null, reason);
        }
        return unwrap(path);
    }

    private static Path unwrap(Path path) {
        return Proxy.isProxyClass(path.getClass()) ? ((Wrapper) Proxy.getInvocationHandler(path)).real() : path;
    }

    @Override
    public OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return new FilterOutputStream(REAL.newOutputStream(step(path), options)) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                out.write(bytes, from, length / 2);
                step(path);
                out.write(bytes, from + length / 2, length - length / 2);
            }

            @Override
            public void close() throws IOException {
                super.close();
                step(path);
            }
        };
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return REAL.newFileChannel(
                options.contains(StandardOpenOption.WRITE) ? step(path) : unwrap(path), options, attributes);
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        DirectoryStream<Path> real = REAL.newDirectoryStream(unwrap(folder), file -> filter.accept(path(file)));
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return StreamSupport.stream(real.spliterator(), false)
                        .map(Disk.this::path)
                        .iterator();
            }

            @Override
            public void close() throws IOException {
                real.close();
            }
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        REAL.createDirectory(Files.exists(folder) ? unwrap(folder) : step(folder), attributes);
    }

    @Override
    public void delete(Path path) throws IOException {
        REAL.delete(step(path));
    }

    @Override
    public void copy(Path from, Path to, CopyOption... options) throws IOException {
        REAL.copy(unwrap(from), step(to), options);
    }

    @Override
    public void move(Path from, Path to, CopyOption... options) throws IOException {
        REAL.move(unwrap(from), step(to), options);
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        REAL.checkAccess(unwrap(path), modes);
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return REAL.readAttributes(unwrap(path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return REAL.readAttributes(unwrap(path), names, options);
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return REAL.isSameFile(unwrap(one), unwrap(other));
    }

    @Override
    public String getScheme() {
        return "failing";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path getPath(URI uri) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isHidden(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileStore getFileStore(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) {
        throw new UnsupportedOperationException();
    }
}
