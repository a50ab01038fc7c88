import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Sight;
import dev.heathold.grid.Workers;
import dev.heathold.heat.NamedModel;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Rater;
import java.util.List;

/** A criterion: players like to see the doors. */
class DoorsInView implements Rater {
    public String key() {
        return "view";
    }

    public String question() {
        return "How many of the entrances are in sight?";
    }

    public Field rate(Scenario room, Workers workers) {
        List<Cell> doors = room.entranceCells();
        return Field.of(room.grid(), cell -> doors.stream()
                .mapToInt(door -> Sight.isClear(room.grid(), cell, door) ? 1 : 0)
                .average()
                .orElse(0));
    }
}

/** A heat model: danger halves with every six cells of walk. */
class Halving implements NamedModel {
    public String key() {
        return "halving";
    }

    public String meaning() {
        return "Danger halves with every six cells of walk from the nearest entrance.";
    }

    public Field danger(Scenario room, Workers workers) {
        Field walk = Distance.from(room.grid(), room.entranceCells());
        return walk.map(cells -> Math.pow(0.5, cells / 6));
    }
}
