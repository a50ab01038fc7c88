package dev.heathold.editor.tools;

import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.document.Pieces;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import java.util.List;

/** What the painting tools lay down. */
public enum Ink implements Choice {
    WALL("Stops walking, sight and shots."),
    FLOOR("Open ground."),
    COVER("A window, a table or a fence: it stops walking, but not sight or shots."),
    ROUGH("Ground that takes twice as long to cross."),
    ENTRANCE("Where zombies come in. Paint it on a wall to make a door, or beside an entrance to widen it."),
    DEFENDER("One of the team. Each click places one."),
    BARRIER("Boards that zombies must break, a door or a gate."),
    START("Where players begin. Only the floor that they can walk to from there is ranked."),
    WINDOW("A boarded window: zombies break in by it, and players never cross it. Paint it on a wall or an entrance."),
    SUPPLY("Ammunition or health, for a defender who stands on it. Each click places one.");

    private final String meaning;

    Ink(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    /** Returns what the history calls a stroke of it. */
    String editName() {
        return "paint " + key();
    }

    /** Lays the ink over an area. A defender or a supply goes only on the cell under the pointer. */
    Scenario lay(Toolbox box, Scenario room, CellSet area, Cell pointer) {
        return switch (this) {
            case WALL -> Painting.tiles(room, area, Tile.WALL);
            case FLOOR -> Painting.tiles(room, area, Tile.FLOOR);
            case COVER -> Painting.tiles(room, area, Tile.COVER);
            case ROUGH -> Painting.tiles(room, area, Tile.ROUGH);
            case ENTRANCE -> Painting.entrance(room, area);
            case START -> Painting.start(room, area);
            case WINDOW -> Painting.window(room, area);
            case SUPPLY -> Pieces.addSupply(room, pointer, likeChosen(box, room, Owner.SUPPLY));
            case DEFENDER -> Pieces.addDefender(room, pointer);
            case BARRIER ->
                Painting.barrier(room, area, likeChosen(box, room, Owner.BARRIER), box.separateBarrier.get());
        };
    }

    /** A house has many windows, and their health should need setting only once. */
    private static List<SettingValue<?>> likeChosen(Toolbox box, Scenario room, Owner piece) {
        return piece.ownValues(room, box.chosen(piece).get());
    }
}
