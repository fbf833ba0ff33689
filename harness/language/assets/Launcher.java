package mazegrade;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** Starts the class that its first argument names. The exit status says what was thrown and not caught. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    // language.cpp has the same numbers.
    static final int EXCEPTION = 229;
    private static final int STACK_OVERFLOW = 230;
    private static final int OUT_OF_MEMORY = 231;

    // Given up when the heap is full, to leave room for saying so.
    private byte[] reserve = new byte[1 << 18];

    private Launcher() {}

    public static void main(String[] arguments) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Launcher());
        Runtime.getRuntime().removeShutdownHook(new Thread()); // Loads what halting needs.
        fixOrderOfSets();
        if (System.getenv("MAZEGRADE_START_ONLY") != null) {
            loadUsualLibraries();
        } else {
            callMain(Class.forName(arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
        }
    }

    static void callMain(Class<?> type, String[] arguments) throws Throwable {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNone) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** Set.of and Map.of shuffle their order by the clock. Only Unsafe can write the fields that hold it. */
    static void fixOrderOfSets() {
        if (!Boolean.getBoolean("mazegrade.fixOrder")) return;
        try {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            Field instance = type.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Object unsafe = instance.get(null);
            Class<?> sets = Class.forName("java.util.ImmutableCollections");
            Method baseOf = type.getMethod("staticFieldBase", Field.class);
            Method offsetOf = type.getMethod("staticFieldOffset", Field.class);
            Field salt = sets.getDeclaredField("SALT32L");
            Field reverse = sets.getDeclaredField("REVERSE");
            type.getMethod("putLong", Object.class, long.class, long.class)
                .invoke(unsafe, baseOf.invoke(unsafe, salt), offsetOf.invoke(unsafe, salt), 0L);
            type.getMethod("putBoolean", Object.class, long.class, boolean.class)
                .invoke(unsafe, baseOf.invoke(unsafe, reverse), offsetOf.invoke(unsafe, reverse), false);
        } catch (ReflectiveOperationException otherLibrary) {
            // Before Java 15 the fields have other names, and the order is left as it is.
        }
    }

    private static void loadUsualLibraries() {
        try (Scanner words = new Scanner("1 2")) {
            words.tokens().map(word -> String.format("%d", Integer.valueOf(word))).forEach(System.out::println);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        reserve = null;
        int status = EXCEPTION;
        try {
            Throwable cause = thrown;
            for (int depth = 0; cause != null && depth < 100; cause = cause.getCause(), depth++) {
                if (cause instanceof StackOverflowError) status = STACK_OVERFLOW;
                if (cause instanceof OutOfMemoryError) status = OUT_OF_MEMORY;
            }
            System.out.flush();
            thrown.setStackTrace(withoutOwnFrames(thrown.getStackTrace()));
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            thrown.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }

    private static StackTraceElement[] withoutOwnFrames(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>(Arrays.asList(frames));
        while (!kept.isEmpty()) {
            String name = kept.get(kept.size() - 1).getClassName();
            if (!name.startsWith("mazegrade.") && !name.contains(".reflect.")) break;
            kept.remove(kept.size() - 1);
        }
        return kept.toArray(new StackTraceElement[0]);
    }
}
