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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the IntGrids of a level mean where no option says: which are wall, and which of their values aren't. */
final class GridMeanings {
    /** Values that can be walked over or through, even in a layer of collisions. */
    private static final Pattern PASSABLE = Pattern.compile(
            "(ladder|stair|door|gate|bridge|platform|grass|water|empty|air|none|exit|goal|zone|area|start)s?");

    /** Values that nobody walks on, though they are no wall. */
    private static final Pattern PIT = Pattern.compile("(hole|pit|void|chasm|abyss|lava)s?");

    private final boolean wallsArePicked;
    /** The IntGrid that is wall or floor only because there is no other. */
    private final Optional<LdtkLayer> only;

    private final boolean onlyIsFloor;
    private final boolean hasWalls;

    /** The IntGrid that paints its floor with a value, so that its empty cells are no floor. */
    private final Optional<LdtkLayer> floored;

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
        floored = grids.stream()
                .filter(grid -> guesses && !UsualNames.isFloor(grid.name()) && paintsFloor(grid, only.isPresent()))
                .findFirst();
        onlyIsFloor = only.filter(grid -> floored.isPresent() || UsualNames.isFloor(grid.name()))
                .isPresent();
        hasWalls = only.isPresent()
                || grids.stream()
                        .anyMatch(grid -> grid.namesWalls() || grid.label().guess() == PartUse.WALL);
        only.ifPresent(grid -> {
            String fact = "the only IntGrid, " + SafeText.quoted(grid.name()) + ", ";
            if (onlyIsFloor) {
                log.warn(
                        RemarkKind.GUESSED,
                        fact + (floored.isPresent() ? "has a value" : "is")
                                + " named as floor, so all else was read as wall",
                        ImportLog.remedy(ImportOption.WALLS, "if it is wall", grid.name()));
            } else {
                log.note(
                        RemarkKind.GUESSED,
                        fact + "was taken for the walls",
                        ImportLog.remedy(ImportOption.FLOOR, "if it is the floor", grid.name()));
            }
        });
    }

    /** Beside values for walls, a few cells of "floor" may be a ledge in the open. It must then outnumber the empty. */
    private static boolean paintsFloor(LdtkLayer grid, boolean hasNoWalls) {
        Set<Long> floors = grid.values.entrySet().stream()
                .filter(value -> isFloor(value.getValue()))
                .map(value -> (long) value.getKey())
                .collect(Collectors.toSet());
        if (floors.isEmpty()) {
            return false;
        }
        long[] floorAndFilled = new long[2];
        grid.visitValues((x, y, value) -> {
            floorAndFilled[0] += floors.contains(value) ? 1 : 0;
            floorAndFilled[1]++;
        });
        return floorAndFilled[0] > (hasNoWalls ? 0 : (long) grid.width() * grid.height() - floorAndFilled[1]);
    }

    private static boolean hasWord(List<Label> value, Pattern word) {
        return value.stream()
                .filter(Label::isName)
                .flatMap(label -> UsualNames.words(label.name()).stream())
                .anyMatch(word.asMatchPredicate());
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
        boolean isPassable = hasWord(labels, PASSABLE);
        boolean isPlain = labels.stream().noneMatch(label -> label.guess().isMarker());
        if (isPlain && onlyIsFloor && hasWord(labels, PIT)) {
            labels.set(0, labels.get(0).guessing(PartUse.WALL));
        } else if (isPlain && floored.filter(grid::equals).isPresent()) {
            // A value that says nothing is what its layer would be without the floor.
            boolean isOpen = isFloor(labels)
                    || isPassable
                    || UsualNames.hint(labels.get(0).name()) == PartUse.ROUGH
                    || !(onlyIsFloor || grid.label().guess() == PartUse.WALL || hasWord(labels, PIT));
            labels.set(0, labels.get(0).guessing(isOpen ? PartUse.FLOOR : PartUse.WALL));
        } else if (wallsArePicked && grid.namesWalls()) {
            // Picking a layer that says which of its values are wall picks only those.
            labels.add(Label.denying(PartUse.OPEN));
        } else if (isFloor(labels) || (grid.namesWalls() && isPassable)) {
            labels.add(Label.denying(PartUse.NOT_WALL));
        }
        return labels;
    }
}
