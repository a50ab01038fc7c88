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
    REFUSED
}
