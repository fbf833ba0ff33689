package mazegrade;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** A program's class files. Each is read and vetted once, and defined anew for each case. */
final class ProgramClasses {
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

    void noteHashByIdentity() {
        vetting.noteHashByIdentity();
        if (!vetting.accepts()) throw CaseServer.giveUp();
    }

    private File fileOf(String name) {
        return new File(folder, name.concat(".class"));
    }

    private byte[] read(String name) throws IOException {
        ClassFile file;
        try (InputStream stream = new FileInputStream(fileOf(name))) {
            file = new ClassFile(stream.readAllBytes());
        }
        int server = file.addClass("mazegrade/CaseServer");
        for (ClassFile.Use use : file.uses()) {
            boolean isOwn = !use.owner.startsWith("java/") && (use.owner.startsWith("[") || fileOf(use.owner).isFile());
            vetting.noteUse(use.owner, isOwn, use.member, use.type);
            if (use.owner.equals("java/lang/System") && use.member.equals("exit")) use.setOwner(server);
        }
        for (String text : file.texts()) vetting.noteText(text);
        if (!vetting.accepts()) throw CaseServer.giveUp();
        if (file.hasHashOfObject()) file.addHashCode(server, "hashByIdentity");
        return file.bytes();
    }
}
