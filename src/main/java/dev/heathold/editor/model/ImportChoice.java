package dev.heathold.editor.model;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Opened;
import dev.heathold.files.Preview;
import dev.heathold.files.Remark;
import dev.heathold.format.importers.Contents;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Another tool's map, while a person picks what to take from it. */
public final class ImportChoice {
    public final Path path;
    public final Value<ImportOptions> options = new Value<>(ImportOptions.DEFAULTS);
    public final Recompute<Preview> preview;

    ImportChoice(Path path, Preview first, Jobs jobs) {
        this.path = path;
        preview = new Recompute<>(jobs);
        preview.result.set(Optional.of(first));
        options.onChange(() -> {
            ImportOptions chosen = options.get();
            preview.request(() -> Preview.of(path, chosen));
        });
    }

    /** Returns whether a file leaves anything to choose, or might open if something were chosen. */
    static boolean isOffered(Preview first) {
        Contents contents = first.contents();
        return !contents.options().isEmpty()
                && (first.opened().isPresent()
                        || !contents.parts().isEmpty()
                        || contents.levels().size() > 1
                        || contents.options().contains(ImportOption.SCALE));
    }

    /** Takes another level. Its layers may differ, so the choices among them start afresh. */
    public void pickLevel(String level) {
        options.set(ImportOptions.DEFAULTS.withLevel(level));
    }

    /** Says which parts are the walls, the entrances or the defenders. With none, the importer decides. */
    public void pick(ImportOption role, List<String> parts) {
        options.set(options.get().with(role, parts));
    }

    /** Returns how a file was read, the doubts first. */
    public static List<String> remarksOn(Opened opened) {
        return Pieces.joined(opened.warnings(), opened.notes()).stream()
                .map(Remark::toString)
                .toList();
    }
}
