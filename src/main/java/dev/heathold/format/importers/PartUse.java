package dev.heathold.format.importers;

import dev.heathold.files.ImportOption;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a part of another tool's map is taken for. */
public enum PartUse {
    NONE,
    WALL,
    ENTRANCE,
    /** A spawn that doesn't say whose it is. */
    SPAWN,
    DEFENDER;

    /** The uses that a flag can give. */
    public static final List<PartUse> PICKABLE = List.of(WALL, ENTRANCE, DEFENDER);

    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})"
                    + "|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");
    private static final Pattern WALL_WORD = Pattern.compile("(wall|collision|collider|solid)s?(layer)?");
    private static final String PLACE = "(spawn|spawner|start)?(point)?s?";
    private static final Pattern ENTRANCE_WORD = Pattern.compile("(zombie|enemy|enemies|entrance)" + PLACE);
    private static final Pattern DEFENDER_WORD = Pattern.compile("(player|defender)" + PLACE);
    private static final Pattern SPAWN_WORD = Pattern.compile("spawn(er|point)?s?");

    /** Returns what a name says by its words, as in "Walls level 2" or "PlayerStart". */
    public static PartUse named(String name) {
        // The unbroken words are for a name such as "wALLs", whose capitals start no word.
        PartUse use = ofWords(words(name));
        return use != NONE ? use : ofWords(words(name.toLowerCase(Locale.ROOT)));
    }

    private static PartUse ofWords(List<String> words) {
        PartUse use = NONE;
        for (String word : words) {
            // The later word tells what the thing is: an enemy wall is a wall, and a wall zombie a zombie.
            if (WALL_WORD.matcher(word).matches()) {
                use = WALL;
            } else if (DEFENDER_WORD.matcher(word).matches()) {
                use = DEFENDER;
            } else if (ENTRANCE_WORD.matcher(word).matches()) {
                use = use == DEFENDER && word.startsWith("entrance") ? DEFENDER : ENTRANCE;
            } else if (SPAWN_WORD.matcher(word).matches() && !use.isMarker()) {
                use = SPAWN;
            }
        }
        return use;
    }

    static List<String> words(String name) {
        return WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Returns whether it stands on a cell. */
    public boolean isMarker() {
        return this != NONE && this != WALL;
    }

    /** Returns the use once a bare spawn is taken for an entrance. */
    PartUse settled() {
        return this == SPAWN ? ENTRANCE : this;
    }

    /** Returns the choice that picks it. */
    public ImportOption option() {
        return this == WALL ? ImportOption.WALLS : this == DEFENDER ? ImportOption.DEFENDERS : ImportOption.ENTRANCES;
    }
}
