package dev.heathold.files.importers.ldtk;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.io.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the IntGrids of a level mean where no option says: which are wall, and which of their values aren't. */
final class GridMeanings {
    /** Values that can be walked over or through, even in a layer of collisions. */
    private static final Pattern PASSABLE = Pattern.compile(
            "(ladder|stair|door|gate|bridge|platform|grass|water|empty|air|none|exit|goal|zone|area|start)s?");

    private final boolean wallsArePicked;
    /** The IntGrid that is wall or floor only because there is no other. */
    private final Optional<LdtkLayer> only;

    private final boolean onlyIsFloor;
    private final boolean hasWalls;

    GridMeanings(List<LdtkLayer> layers, ImportOptions options, ImportLog log) {
        List<String> picks = options.given(ImportOption.WALLS);
        wallsArePicked = !picks.isEmpty()
                && picks.stream()
                        .flatMap(pick -> Stream.of(pick.split(",")))
                        .noneMatch(ImportOptions.USUAL::equalsIgnoreCase);
        List<LdtkLayer> grids = layers.stream().filter(LdtkLayer::isIntGrid).toList();
        boolean guesses = !wallsArePicked && options.given(ImportOption.FLOOR).isEmpty() && grids.size() == 1;
        only = grids.stream()
                .filter(grid -> guesses && !grid.namesWalls())
                .filter(grid -> grid.label().guess() == PartUse.NONE || UsualNames.isFloor(grid.name()))
                .findFirst();
        onlyIsFloor = only.filter(GridMeanings::paintsFloor).isPresent();
        hasWalls = only.isPresent()
                || grids.stream()
                        .anyMatch(grid -> grid.namesWalls() || grid.label().guess() == PartUse.WALL);
        only.ifPresent(grid -> {
            String fact = "the only IntGrid, " + SafeText.quoted(grid.name()) + ", ";
            if (onlyIsFloor) {
                log.warn(
                        RemarkKind.GUESSED,
                        fact + "is named as floor, so all else was read as wall",
                        ImportLog.remedy(ImportOption.WALLS, "if it is wall", grid.name()));
            } else {
                log.note(
                        RemarkKind.GUESSED,
                        fact + "was taken for the walls",
                        ImportLog.remedy(ImportOption.FLOOR, "if it is the floor", grid.name()));
            }
        });
    }

    private static boolean paintsFloor(LdtkLayer grid) {
        List<List<Label>> ground = grid.values.values().stream()
                .filter(value -> value.stream().noneMatch(label -> label.guess().isMarker()))
                .toList();
        return UsualNames.isFloor(grid.name())
                || (!ground.isEmpty() && ground.stream().allMatch(GridMeanings::isFloor));
    }

    private static boolean isFloor(List<Label> value) {
        return value.stream().anyMatch(label -> label.isName() && UsualNames.isFloor(label.name()));
    }

    /** Where an IntGrid has the walls, tiles named for walls are only their look. */
    Label ofArt(Label label) {
        return label.guessingOnly(use -> use != PartUse.WALL || !hasWalls);
    }

    Label ofGrid(LdtkLayer grid) {
        return only.filter(grid::equals).isPresent()
                ? grid.label().guessing(onlyIsFloor ? PartUse.FLOOR : PartUse.WALL)
                : grid.label();
    }

    List<Label> ofValue(LdtkLayer grid, int number) {
        List<Label> labels = new ArrayList<>(grid.values.getOrDefault(number, grid.numbered(number)));
        if (LdtkLayer.isWall(labels)) {
            return labels;
        }
        boolean isPassable = labels.stream()
                .filter(Label::isName)
                .flatMap(label -> UsualNames.words(label.name()).stream())
                .anyMatch(PASSABLE.asMatchPredicate());
        if (wallsArePicked && grid.namesWalls()) {
            // Picking a layer that says which of its values are wall picks only those.
            labels.add(Label.denying(PartUse.OPEN));
        } else if (isFloor(labels) || (grid.namesWalls() && isPassable)) {
            labels.add(Label.denying(PartUse.NOT_WALL));
        }
        return labels;
    }
}
