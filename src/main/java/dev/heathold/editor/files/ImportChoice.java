package dev.heathold.editor.files;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Opened;
import dev.heathold.files.Remark;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Scenery;
import dev.heathold.files.link.Preview;
import dev.heathold.grid.Cell;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Another tool's map, while a person picks what to take from it. */
public final class ImportChoice {
    /** The options that say what a part is. */
    public static final List<ImportOption> ROLES =
            PartUse.PICKABLE.stream().map(PartUse::option).toList();

    /** The level as its own tool shows it, or else with a colour for each different tile. */
    public record Backdrop(Scenery scenery, Optional<BufferedImage> image) {}

    public final Path path;
    public final Value<ImportOptions> options;
    public final Recompute<Preview> preview;
    public final Recompute<Backdrop> backdrop;

    ImportChoice(Path path, ImportOptions chosenFirst, Preview first, Jobs jobs) {
        this.path = path;
        options = new Value<>(chosenFirst);
        backdrop = new Recompute<>(jobs);
        preview = new Recompute<>(jobs);
        preview.result.set(Optional.of(first));
        preview.result.watch(tried -> tried.flatMap(read -> read.contents().scenery())
                .ifPresent(scenery -> backdrop.request(
                        () -> new Backdrop(scenery, LevelArt.drawn(() -> Optional.of(scenery.forPointing()))))));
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

    /** Says which parts have a role. With none, the importer decides. */
    public void pick(ImportOption role, List<String> parts) {
        options.set(options.get().with(role, parts));
    }

    /** Returns what can be picked on a cell of the backdrop, the topmost first. */
    public List<Contents.Part> partsAt(Cell cell) {
        return backdrop.result
                .get()
                .map(Backdrop::scenery)
                .filter(scenery -> scenery.cells().contains(cell.x(), cell.y()))
                .map(scenery -> scenery.partsAt(cell))
                .orElse(List.of());
    }

    public static boolean hasUsualNames(ImportOption role) {
        return List.of(ImportOption.WALLS, ImportOption.BARRIERS, ImportOption.ENTRANCES, ImportOption.DEFENDERS)
                .contains(role);
    }

    public Optional<ImportOption> roleOf(Contents.Part part) {
        return ROLES.stream()
                .filter(role -> options.get().given(role).contains(part.name()))
                .findFirst();
    }

    /** Gives one part a role, or leaves it to the importer. All else keeps the role that it has. */
    public void say(Contents.Part part, Optional<ImportOption> wanted) {
        ImportOptions chosen = options.get();
        for (ImportOption role : ROLES) {
            List<String> picks = new ArrayList<>(chosen.given(role));
            boolean wasUsual = picks.isEmpty() && hasUsualNames(role);
            picks.remove(part.name());
            if (wanted.equals(Optional.of(role))) {
                picks.remove(ImportOptions.NOTHING);
                picks.addAll(wasUsual ? List.of(ImportOptions.USUAL, part.name()) : List.of(part.name()));
            }
            chosen = chosen.with(role, picks.equals(List.of(ImportOptions.USUAL)) ? List.of() : picks);
        }
        options.set(chosen);
    }

    /** Returns how a file was read, the doubts first. */
    public static List<String> remarksOn(Opened opened) {
        return Pieces.joined(opened.warnings(), opened.notes()).stream()
                .map(Remark::toString)
                .toList();
    }
}
