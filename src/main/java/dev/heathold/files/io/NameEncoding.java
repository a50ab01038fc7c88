package dev.heathold.files.io;

import java.io.File;
import java.nio.charset.Charset;

/** Java spells the names of files in the locale's encoding, which may lack some of their letters. */
public final class NameEncoding {
    /** Follows the name in a message. */
    public static final String PROBLEM =
            "has letters that Java can't read in this locale. Use a UTF-8 locale that is installed, as with LC_ALL=C.UTF-8";

    private NameEncoding() {}

    /** Also true of a name from the system in which Java has already put its mark for a lost letter. */
    public static boolean cannotSpell(String name) {
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        // Windows has its own, wider way to name a file.
        return File.separatorChar == '/'
                && Charset.isSupported(encoding)
                && !Charset.forName(encoding).newEncoder().canEncode(name);
    }
}
