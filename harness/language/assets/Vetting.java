package mazegrade;

import java.util.Set;

/**
 * Decides whether a program keeps to the parts of the JDK that act alike in a new JVM and in a used one.
 * Threads, clocks, reflection, hooks, properties and the rest are simply not listed.
 */
final class Vetting {
    private static final Set<String> PACKAGES = words(
            "java/io java/math java/nio java/nio/charset java/nio/file java/lang/runtime java/util "
            + "java/util/concurrent/atomic java/util/function java/util/regex java/util/stream");
    private static final Set<String> CLASSES = words("java/awt/Point java/lang/invoke/LambdaMetafactory "
            + "java/lang/invoke/StringConcatFactory java/text/DecimalFormat java/text/MessageFormat");
    private static final Set<String> IN_JAVA_LANG = words("Appendable AutoCloseable Boolean Byte CharSequence "
            + "Character Comparable Double Enum Float Integer Iterable Long Math Number Object Record Runnable "
            + "Short StrictMath String StringBuffer StringBuilder Throwable");
    private static final Set<String> OF_SYSTEM = words("in out err setIn setOut setErr exit arraycopy lineSeparator");
    private static final Set<String> OF_CLASS = words("desiredAssertionStatus getName getSimpleName");

    // What those hold that reaches beyond one case, or brings in chance, with which a second try would count.
    private static final Set<String> REFUSED_CLASSES = words("java/io/FileDescriptor java/io/ObjectInputStream "
            + "java/io/ObjectInputFilter$Config java/nio/file/FileSystems java/util/Calendar java/util/Date "
            + "java/util/GregorianCalendar java/util/Random java/util/ResourceBundle java/util/ServiceLoader "
            + "java/util/SplittableRandom java/util/Timer java/util/UUID java/util/WeakHashMap");
    private static final Set<String> REFUSED_MEMBERS = words("allocateDirect deleteOnExit getChannel getFD "
            + "getStackTrace intern newWatchService parallel parallelPrefix parallelSetAll parallelSort "
            + "parallelStream random setDefault shuffle");

    private static final Set<String> HASHED = words("java/util/HashMap java/util/HashSet java/util/Hashtable");
    private static final Set<String> MAKING = words("copyOf groupingBy of ofEntries toMap toSet toUnmodifiableMap "
            + "toUnmodifiableSet");
    private static final Set<String> WALKING = words(
            "elements entrySet forEach iterator keySet keys removeIf spliterator stream toArray values");
    private static final Set<String> HASHED_BY_VALUE = words("java/awt/Point java/lang/Character java/lang/Integer "
            + "java/lang/Long java/lang/String java/util/ArrayList java/util/List");

    private boolean isRefused;
    // The order in a hash table of enums, arrays or objects with no hashCode() depends on the JVM's past.
    private boolean makesTable;
    private boolean walksTable;
    private boolean mayWalkCollection;
    private boolean hasSetOrView; // Without one, no Collection is a hash table.
    private boolean mayHashByIdentity;

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    /** For each field and method that a class names. `isOwn` says that `owner` is not the JDK's. */
    void noteUse(String owner, boolean isOwn, String member, String type) {
        isRefused |= REFUSED_MEMBERS.contains(member) || !(isOwn || isListed(owner, member));
        isRefused |= owner.equals("java/lang/Object") && member.equals("hashCode");
        boolean isByIdentity = owner.equals("java/util/IdentityHashMap");
        boolean isTable = owner.endsWith("Set") || owner.endsWith("Map") || owner.endsWith("Hashtable");
        makesTable |= isByIdentity || HASHED.contains(owner)
                || (MAKING.contains(member) && (isTable || owner.endsWith("/Collectors")));
        mayHashByIdentity |= isByIdentity || owner.equals("java/lang/Enum");
        boolean isCollection = owner.endsWith("/Collection") || owner.endsWith("/Iterable");
        // A class of the program's own may extend a table.
        boolean mayBeInherited = isOwn && type.startsWith("(")
                && (type.contains("Ljava/util/") || member.equals("toArray"));
        walksTable |= ((isTable || mayBeInherited) && WALKING.contains(member))
                || (isTable && type.contains("Ljava/util/Map;)"));
        mayWalkCollection |= (isCollection && WALKING.contains(member)) || type.contains("Ljava/util/Collection;")
                || type.contains("Ljava/lang/Iterable;");
        hasSetOrView |= (owner.endsWith("Set") && !owner.equals("java/util/BitSet")) || member.endsWith("Set")
                || type.endsWith("Set;") || type.endsWith("Collection;");
    }

    /** For each text of a class's constant pool, among which are its generic types. */
    void noteText(String text) {
        isRefused |= text.equals("finalize"); // It could run in a later case.
        for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
            if (!text.startsWith("Set", at - 3) && !text.startsWith("Map", at - 3)) continue;
            String key = text.substring(at + 1).replace('<', ';').split(";", 2)[0];
            mayHashByIdentity |= key.startsWith("[")
                    || (key.startsWith("Ljava/") && !HASHED_BY_VALUE.contains(key.substring(1)));
        }
    }

    /** As the program runs, when it hashes an object of its own that has no hashCode(). */
    void noteHashByIdentity() {
        mayHashByIdentity = true;
    }

    boolean accepts() {
        boolean mayWalkTable = walksTable || (hasSetOrView && mayWalkCollection);
        return !isRefused && !(makesTable && mayWalkTable && mayHashByIdentity);
    }

    private static boolean isListed(String owner, String member) {
        if (owner.equals("java/lang/System")) return OF_SYSTEM.contains(member);
        if (owner.equals("java/lang/Class")) return OF_CLASS.contains(member);
        int slash = owner.lastIndexOf('/');
        String inPackage = owner.substring(0, Math.max(slash, 0));
        String name = owner.substring(slash + 1);
        if (inPackage.equals("java/lang")) {
            return IN_JAVA_LANG.contains(name) || name.endsWith("Exception") || name.endsWith("Error");
        }
        return CLASSES.contains(owner) || (PACKAGES.contains(inPackage) && !REFUSED_CLASSES.contains(owner));
    }
}
