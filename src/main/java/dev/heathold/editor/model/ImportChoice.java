package dev.heathold.editor.model;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.format.importers.Contents;
import dev.heathold.format.importers.ImportOptions;
import dev.heathold.format.importers.MapFiles;
import dev.heathold.format.importers.Opened;
import dev.heathold.format.importers.Preview;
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
            preview.request(() -> MapFiles.preview(path, chosen));
        });
    }

    /** Returns whether a file leaves anything to choose, or might open if something were chosen. */
    static boolean isOffered(Preview first) {
        Contents contents = first.contents();
        return !contents.options().isEmpty()
                && (first.opened().isPresent()
                        || !contents.parts().isEmpty()
                        || contents.levels().size() > 1
                        || contents.options().contains(ImportOptions.Option.SCALE));
    }

    /** Takes another level. Its layers may differ, so the choices among them start afresh. */
    public void pickLevel(String level) {
        options.set(ImportOptions.DEFAULTS.withLevel(level));
    }

    /** Says which parts are the walls, the entrances or the defenders. With none, the importer decides. */
    public void pick(ImportOptions.Option role, List<String> parts) {
        String[] names = parts.toArray(String[]::new);
        options.set(
                switch (role) {
                    case WALLS -> options.get().withWallsFrom(names);
                    case ENTRANCES -> options.get().withEntrancesFrom(names);
                    case DEFENDERS -> options.get().withDefendersFrom(names);
                    case LEVEL, SCALE -> throw new IllegalArgumentException(role + " is no role");
                });
    }

    /** Returns how a file was read, the doubts first. */
    public static List<String> remarksOn(Opened opened) {
        return Pieces.joined(opened.warnings(), opened.notes()).stream()
                .map(ImportChoice::withoutFlags)
                .toList();
    }

    /** Drops an importer's advice about the command line's flags, since a dialog has controls for those. */
    public static String withoutFlags(String message) {
        return message.replaceAll(" \\(--[a-z][^()]*\\)", "")
                .replace("add --scale ", "set the scale to ")
                .replaceAll("--(walls|entrances|defenders)-from and --(\\w+)-from", "$1 and $2")
                .replaceFirst("(?s)\\. [^.]*--[a-z].*", "");
    }
}
