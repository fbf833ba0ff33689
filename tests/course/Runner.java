package runner;

import java.io.FileInputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** Makes the runs of code_runs.cpp in one JVM. */
public final class Runner {
    private static int status;

    /** In place of System.exit, which each program calls last. */
    public static void exit(int code) {
        status = code;
    }

    public static void main(String[] unused) throws Exception {
        for (String line : Files.readAllLines(Paths.get("runs"))) {
            String[] words = line.split(" +");
            Class<?> program = Class.forName(Files.readString(Paths.get(words[0], "main-class")));
            status = 0;
            try (FileInputStream input = new FileInputStream(words[1]);
                    PrintStream output = new PrintStream(words[1] + ".out")) {
                System.setIn(input);
                System.setOut(output);
                program.getMethod("main", String[].class).invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
            } catch (InvocationTargetException crash) {
                crash.getCause().printStackTrace();
                status = 1;
            }
            Files.writeString(Paths.get(words[1] + ".status"), String.valueOf(status));
        }
    }
}
