package dev.heathold.files.importers;

import dev.heathold.files.ImportOption;
import java.util.List;

/** What a part of another tool's map is taken for. */
public enum PartUse {
    NONE,
    WALL,
    FLOOR,
    COVER,
    ROUGH,
    BARRIER,
    ENTRANCE,
    DEFENDER,
    SUPPLY,
    /** A spawn that doesn't say whose it is. */
    SPAWN,
    /** Named as no wall, as "Wall shadows" is. The names around it then don't make it one. */
    NOT_WALL,
    /** Stated to be no wall, as by {@code collides=false}. Nor does picking its layer make it one. */
    OPEN,
    /** Named as no entrance or defender, as "AmmoSpawn" is. */
    NOT_MARKER;

    /** The uses that an option can give. */
    public static final List<PartUse> PICKABLE =
            List.of(WALL, FLOOR, COVER, ROUGH, BARRIER, ENTRANCE, DEFENDER, SUPPLY);

    /** Returns whether it stands on a cell. */
    public boolean isMarker() {
        return this == ENTRANCE || this == DEFENDER || this == SUPPLY || this == SPAWN;
    }

    /** Returns whether it only says what a part isn't. */
    public boolean isDenial() {
        return this == NOT_WALL || this == OPEN || this == NOT_MARKER;
    }

    /** Returns the use once a bare spawn is taken for an entrance. */
    public PartUse settled() {
        return this == SPAWN ? ENTRANCE : this;
    }

    /** Returns the option that picks it. */
    public ImportOption option() {
        return switch (this) {
            case FLOOR -> ImportOption.FLOOR;
            case COVER -> ImportOption.COVER;
            case ROUGH -> ImportOption.ROUGH;
            case BARRIER -> ImportOption.BARRIERS;
            case ENTRANCE, SPAWN -> ImportOption.ENTRANCES;
            case DEFENDER -> ImportOption.DEFENDERS;
            case SUPPLY -> ImportOption.SUPPLIES;
            case WALL, NONE, NOT_WALL, OPEN, NOT_MARKER -> ImportOption.WALLS;
        };
    }
}
