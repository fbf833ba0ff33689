package mazegrade;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** An agent that samples a program's stacks. language/profiler.hpp says what it is told and writes. */
public final class Profiler extends Thread {
    private static final int DEEPEST = 80;

    private Profiler() {
        setDaemon(true);
    }

    public static void premain(String options) {
        new Profiler().start();
    }

    @Override
    public void run() {
        try (OutputStream profile = new FileOutputStream(System.getenv("MAZEGRADE_PROFILE"), true)) {
            while (true) {
                Thread.sleep(4);
                for (Map.Entry<Thread, StackTraceElement[]> one : getAllStackTraces().entrySet()) {
                    Thread thread = one.getKey();
                    if (!thread.isDaemon() && thread.getState() == State.RUNNABLE && one.getValue().length > 0) {
                        profile.write(textOf(one.getValue()).getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        } catch (IOException | InterruptedException | OutOfMemoryError stopped) {
            // The samples so far are all that there will be.
        }
    }

    private static String textOf(StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder("Stack 1\n");
        for (int depth = 0; depth < Math.min(frames.length, DEEPEST); depth++) {
            StackTraceElement frame = frames[depth];
            if (frame.getModuleName() != null) continue;
            text.append("\tat ").append(frame.getClassName()).append('.').append(frame.getMethodName());
            text.append('(').append(frame.getFileName()).append(':').append(frame.getLineNumber()).append(")\n");
        }
        return text.toString();
    }
}
