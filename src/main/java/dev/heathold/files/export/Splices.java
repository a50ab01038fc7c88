package dev.heathold.files.export;

import dev.heathold.files.FileException;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.InputFile;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A file's text, and changes to make in it. */
final class Splices {
    private record Splice(int start, int end, String text) {}

    final String text;
    private final String mark;
    private final List<Splice> splices = new ArrayList<>();

    Splices(Path path) {
        try {
            InputFile file = InputFile.of(path);
            StringWriter whole = new StringWriter();
            try (Reader reader = file.text()) {
                reader.transferTo(whole);
            }
            text = whole.toString();
            if (text.indexOf('\uFFFD') >= 0) {
                throw new FileException(path, "it isn't all UTF-8, so a copy would lose letters. Save it as UTF-8");
            }
            mark = file.startsWith(0xEF, 0xBB, 0xBF) ? "\uFEFF" : "";
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        }
    }

    /** What is put in gets the file's own line ends. */
    void replace(int start, int end, String with) {
        splices.add(new Splice(start, end, with));
    }

    Content content() {
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        return Content.ofText(out -> {
            out.write(mark);
            int done = 0;
            for (Splice splice : splices.stream()
                    .sorted(Comparator.comparingInt(Splice::start))
                    .toList()) {
                out.append(text, done, splice.start).write(splice.text.replace("\n", lineEnd));
                done = splice.end;
            }
            out.append(text, done, text.length());
        });
    }
}
