package mazegrade;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;

/** Counts the calls that Instrumenter has added to a program. recursion/probe.hpp says what it reports. */
public final class Probe extends Thread {
    private static final class Function {
        boolean isIdle;
        long depth, firstStep, stretchStart, longestStretch, latestDepth, latestCalls, mostDepth, mostCalls, allSteps;

        void endStretch() {
            longestStretch = Math.max(longestStretch, steps - stretchStart);
            stretchStart = steps;
        }

        void settle() {
            endStretch();
            if (latestCalls == 0) return;
            mostDepth = Math.max(mostDepth, latestDepth);
            mostCalls = Math.max(mostCalls, latestCalls);
            allSteps += steps - firstStep - longestStretch;
        }
    }

    private static final Map<String, Function> FUNCTIONS = new HashMap<>();
    private static long steps;

    static {
        for (String id : System.getenv("MAZEGRADE_IDLE").split(" ")) named(id).isIdle = true;
        Runtime.getRuntime().addShutdownHook(new Probe());
    }

    private static Function named(String id) {
        if (!FUNCTIONS.containsKey(id)) FUNCTIONS.put(id, new Function());
        return FUNCTIONS.get(id);
    }

    public static synchronized void step() {
        steps++;
    }

    /** If this returns true, the function is to do nothing, and does not call leave(). */
    public static synchronized boolean enter(String id) {
        Function one = named(id);
        if (one.isIdle) return true;
        steps++;
        one.endStretch();
        if (++one.depth == 1) {
            one.longestStretch = 0;
            one.latestDepth = 0;
            one.latestCalls = 0;
            one.firstStep = steps;
        } else {
            one.latestDepth = Math.max(one.latestDepth, one.depth);
            one.latestCalls++;
        }
        return false;
    }

    public static synchronized void leave(String id) {
        Function one = named(id);
        one.endStretch();
        if (--one.depth == 0) one.settle();
    }

    @Override
    public void run() {
        StringBuilder line = new StringBuilder("\nmazegrade-recursion");
        for (Map.Entry<String, Function> entry : FUNCTIONS.entrySet()) {
            Function one = entry.getValue();
            if (one.depth > 0) one.settle();
            if (one.mostCalls == 0) continue;
            line.append(' ').append(entry.getKey()).append(' ').append(one.mostDepth);
            line.append(' ').append(one.mostCalls).append(' ').append(one.allSteps);
        }
        new PrintStream(new FileOutputStream(FileDescriptor.err), true).println(line);
    }
}
