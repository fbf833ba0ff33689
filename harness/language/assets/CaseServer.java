package mazegrade;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Takes the launcher's arguments, and runs the program once for each case, all in one JVM, as Sandbox::serve
 * describes. Wherever a JVM of the program's own might do otherwise, it ends without telling a status.
 */
public final class CaseServer {
    private static InputStream starts;
    private static OutputStream statuses;
    private static ProgramClasses classes;
    private static String[] command;
    private static Buffer output;

    private CaseServer() {}

    public static void main(String[] arguments) throws IOException {
        Launcher.fixOrderOfSets();
        starts = new FileInputStream("/proc/self/fd/97");
        statuses = new FileOutputStream("/proc/self/fd/98");
        classes = new ProgramClasses(new File(System.getProperty("java.class.path").split(":")[0]));
        command = arguments;
        serve();
    }

    /** The program calls this for System.exit. Later cases run on top of its frames, so no `finally` does. */
    public static void exit(int status) {
        tell(status);
        serve();
    }

    /** The hashCode() of each of the program's classes that had none. */
    public static int hashByIdentity(Object hashed) {
        classes.noteHashByIdentity();
        return System.identityHashCode(hashed);
    }

    static Error giveUp() {
        Runtime.getRuntime().halt(1);
        return new AssertionError();
    }

    private static void serve() {
        try {
            while (starts.read() >= 0) tell(runCase());
        } catch (Throwable failure) {
            throw giveUp();
        }
        throw giveUp();
    }

    private static void tell(int status) {
        try {
            // Whether such bytes are ever written depends on the size of the JDK's own buffer.
            if (!output.isEmpty()) throw giveUp();
            statuses.write(status);
        } catch (Throwable failure) {
            throw giveUp();
        }
    }

    private static int runCase() throws IOException, ClassNotFoundException {
        renewStreams();
        Class<?> program = Class.forName(command[0], true, classes.newLoader());
        try {
            Launcher.callMain(program, Arrays.copyOfRange(command, 1, command.length));
            return 0;
        } catch (Throwable thrown) {
            // An error may leave a class of the JDK's unusable.
            if (thrown instanceof Error || thrown.getCause() instanceof Error) throw giveUp();
            thrown.printStackTrace();
            return Launcher.EXCEPTION;
        }
    }

    // The descriptors stay open. The streams above them refuse to go on once they are closed, as usual.
    private static void renewStreams() throws IOException {
        String encoding = System.getProperty(
                "stdout.encoding", System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name()));
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        output = new Buffer(FileDescriptor.out);
        System.setOut(new PrintStream(output, true, encoding));
        System.setErr(new PrintStream(new Buffer(FileDescriptor.err), true, encoding));
    }

    private static final class Buffer extends BufferedOutputStream {
        Buffer(FileDescriptor descriptor) {
            super(new FileOutputStream(descriptor));
        }

        boolean isEmpty() {
            return count == 0;
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
