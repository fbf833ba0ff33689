package mazegrade;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** A program's class files. Each is read and vetted once, and defined anew for each case. */
final class ProgramClasses {
    // The tags of the constant pool (JVMS 4.4), and the size of what follows each but a text's.
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    private final File folder;
    private final Map<String, byte[]> known = new HashMap<>();
    private final Vetting vetting = new Vetting();

    ProgramClasses(File folder) {
        this.folder = folder;
    }

    /** Its classes have static state of their own. */
    ClassLoader newLoader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.equals(CaseServer.class.getName())) return CaseServer.class;
                if (!known.containsKey(name)) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }

            @Override
            protected Class<?> findClass(String name) {
                try {
                    if (!known.containsKey(name)) known.put(name, read(name.replace('.', '/')));
                } catch (Throwable failure) {
                    throw CaseServer.giveUp();
                }
                return defineClass(name, known.get(name), 0, known.get(name).length);
            }
        };
    }

    private File fileOf(String name) {
        return new File(folder, name.concat(".class"));
    }

    private byte[] read(String name) throws IOException {
        ByteBuffer file;
        try (InputStream stream = new FileInputStream(fileOf(name))) {
            file = ByteBuffer.wrap(stream.readAllBytes());
        }
        int count = file.getChar(COUNT_OFFSET);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            int tag = file.get(end);
            starts[index] = end + 1;
            end += 1 + (tag == TEXT ? 2 + file.getChar(end + 1) : SIZES[tag]);
            int text = starts[index] + 2;
            if (tag == TEXT) texts[index] = new String(file.array(), text, end - text, StandardCharsets.UTF_8);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int start : starts) {
            if (start == 0 || file.get(start - 1) < FIELD || file.get(start - 1) > INTERFACE_METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(start)])];
            int nameAndType = starts[file.getChar(start + 2)];
            String member = texts[file.getChar(nameAndType)];
            boolean isOwn = !owner.startsWith("java/") && (owner.startsWith("[") || fileOf(owner).isFile());
            vetting.noteUse(owner, isOwn, member, texts[file.getChar(nameAndType + 2)]);
            if (owner.equals("java/lang/System") && member.equals("exit")) file.putChar(start, (char) (count + 1));
        }
        if (!vetting.acceptsClass(texts)) throw CaseServer.giveUp();
        return withServerConstant(file, count, end);
    }

    // Adds the server's name at the index `count`, and its class after that.
    private static byte[] withServerConstant(ByteBuffer file, int count, int endOfPool) {
        byte[] name = CaseServer.class.getName().replace('.', '/').getBytes(StandardCharsets.UTF_8);
        ByteBuffer longer = ByteBuffer.allocate(file.capacity() + name.length + 6);
        longer.put(file.array(), 0, endOfPool);
        longer.put((byte) TEXT).putChar((char) name.length).put(name).put((byte) CLASS).putChar((char) count);
        longer.put(file.array(), endOfPool, file.capacity() - endOfPool);
        return longer.putChar(COUNT_OFFSET, (char) (count + 2)).array();
    }
}
