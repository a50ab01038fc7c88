package dev.heathold.files;

/** What a {@link Remark} is about. Later releases may add kinds. */
public enum RemarkKind {
    /** What was taken for what. */
    TAKEN,
    /** A part of the file that nothing was made of. */
    UNUSED,
    /** Something that could be read in more than one way. */
    GUESSED,
    /** Something that was meant to be in the room, and can't be. */
    LEFT_OUT,
    /** The room has next to no floor, so walls and floor are likely the wrong way round. */
    NO_FLOOR,
    /** The cells aren't square in the source, so distances differ from the game's. */
    NOT_SQUARE,

    /** A file that the map refers to wasn't found. */
    MISSING_FILE,
    /** An import option that does nothing here. */
    NO_EFFECT,
    /** A key of a scenario that this release doesn't know. It is kept. */
    UNKNOWN_KEY,
    /** The file opens only with other import options. */
    NEEDS_CHOICE,
    /** The file can't be read or written. */
    REFUSED,
    /** The players' start is walled in, or entrances don't lead to it. */
    SEALED_IN,
    /** Something that is named as a pickup was read as wall. */
    SOLID_PICKUP,
    /** The walls enclose nothing, so the level's own were likely missed. */
    NO_WALLS,
    /** Nothing in the level was read as an entrance. */
    NO_ENTRANCE;

    /** Returns whether it says that an imported room looks wrong as a whole. Such warnings come first. */
    public boolean doubtsTheRoom() {
        return this == NO_FLOOR || this == SEALED_IN || this == SOLID_PICKUP || this == NO_WALLS || this == NO_ENTRANCE;
    }
}
