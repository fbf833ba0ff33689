import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Its second argument names a deed. A class is vetted when it is first used, so each odd deed has its own. */
public class Main {
    static int runs;

    enum Way { NORTH, EAST, SOUTH, WEST }

    record Cell(int row, int column) {}

    public static void main(String[] args) throws Exception {
        switch (args[1]) {
            case "static-state" -> System.out.println(++runs);
            case "closes-streams" -> {
                try (Scanner in = new Scanner(System.in); PrintWriter out = new PrintWriter(System.out)) {
                    out.println(in.next());
                }
                System.out.println("too late");
            }
            case "reads-a-little" -> System.out.println(System.in.read() + Files.readString(Path.of(args[0])));
            case "usual-library" -> List.of(new Cell(1, 2)).forEach(cell -> System.out.printf("%s%n", cell));
            case "set-of" -> System.out.println(Set.of("a", "b", "c", "d", "e"));
            case "exits" -> {
                try {
                    System.out.println("é");
                    System.exit(259);
                } finally {
                    System.out.println("finally");
                }
            }
            case "throws" -> throw new IllegalStateException("after all");
            case "unflushed-writer" -> new PrintWriter(System.out).println("lost");
            case "replaces-streams" -> {
                System.out.println("first");
                System.setOut(new PrintStream(new ByteArrayOutputStream()));
                System.setIn(new ByteArrayInputStream(new byte[0]));
            }
            case "leaves-a-file" -> System.out.println(new File("left").createNewFile());
            case "unflushed-byte" -> System.out.write('x');
            case "deep" -> System.out.println(depth(10_000_000));
            case "large" -> System.out.println(new long[6_000_000].length);
            case "loud" -> System.err.println("x".repeat(2_000_000));
            case "thread" -> Threads.start();
            case "hook" -> Hook.add();
            case "descriptor" -> Descriptor.print();
            case "property" -> Property.set();
            case "locale" -> Locales.set();
            case "enum-order" -> Order.print();
            case "enum-set-of" -> FixedSet.print();
            case "plain-order" -> Plain.printInOrder();
            case "plain-lookup" -> Plain.lookUp();
            case "record-order" -> Records.printInOrder();
            case "chance" -> Chance.print();
            case "clock" -> Clock.print();
            case "catches-overflow", "catches-full-heap" -> {
                try {
                    System.out.println(args[1].endsWith("heap") ? new long[6_000_000].length : depth(10_000_000));
                } catch (Throwable any) {
                }
            }
            default -> throw new IllegalArgumentException(args[1]);
        }
    }

    static int depth(int calls) {
        return calls == 0 ? 0 : 1 + depth(calls - 1);
    }
}

class Threads {
    static void start() {
        new Thread(() -> { throw new IllegalStateException(); }).start();
    }
}

class Hook {
    static void add() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("last words")));
    }
}

class Descriptor {
    static void print() {
        new PrintStream(new FileOutputStream(FileDescriptor.out)).close();
    }
}

class Property {
    static void set() {
        System.out.println(System.setProperty("seen", "yes"));
    }
}

class Locales {
    static void set() {
        System.out.printf("%.1f%n", 0.5);
        Locale.setDefault(Locale.GERMANY);
    }
}

class Order {
    static void print() {
        Set<Main.Way> ways = new HashSet<>();
        for (Main.Way way : Main.Way.values()) ways.add(way);
        for (Main.Way way : ways) System.out.println(way);
    }
}

class FixedSet {
    static void print() {
        System.out.println(List.copyOf(Set.of(Main.Way.values())));
    }
}

class Plain {
    static void lookUp() {
        Set<Plain> seen = new HashSet<>();
        Plain one = new Plain();
        System.out.println(seen.add(one) + " " + seen.add(one) + " " + seen.add(new Plain()));
    }

    static void printInOrder() {
        Walker.print(Set.of(new Plain(), new Plain(), new Plain()));
    }
}

class Records {
    static void printInOrder() {
        Walker.print(Set.of(new Main.Cell(1, 2), new Main.Cell(3, 4), new Main.Cell(5, 6)));
    }
}

class Walker {
    static void print(Set<?> all) {
        for (Object one : all) System.out.println(one);
    }
}

class Chance {
    static void print() {
        System.out.println(Math.random());
    }
}

class Clock {
    static void print() {
        System.out.println(System.nanoTime());
    }
}
