package dev.heathold.files.importers;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads what a name says by its words, as in "Walls level 2", "PlayerStart" or "Decor no collision". */
public final class UsualNames {
    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})"
                    + "|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");

    /** No name is this long. Text that is, such as a line of dialogue, says nothing. */
    private static final int MAX_LENGTH = 200;

    private static final String SOLID =
            "(wall|collision|collider|collide|collidable|collideable|solid|obstacle|blocker|blocked|blocking)s?(layer)?";
    private static final String PLACE = "(spawn|spawner|start)?(point)?s?";

    private static final Predicate<String> WALL = word(SOLID + "|impassable|(un|non|not|no)(walkable|passable|walk)");
    private static final Predicate<String> NO_WALL = word("(no|non|not|un)" + SOLID + "|triggers?|sensors?");
    private static final Predicate<String> PASSABLE = word("walkable|passable|traversable");
    private static final Predicate<String> NEGATION = word("no|non|not|without|un|fake|false|ignore|disable|disabled");
    private static final Predicate<String> ENEMY = word("(zombie|enemy|enemies|monster|mob|entrance)" + PLACE);
    private static final Predicate<String> PLAYER = word("(player|defender)" + PLACE);

    /** What a "player" may play that is no game. */
    private static final Predicate<String> MEDIA = word("music|audio|sound|sfx|video|animation|anim");

    private static final Predicate<String> SPAWN = word("spawn(er|point)?s?");
    private static final Predicate<String> SPAWN_PLACE = word(".*(spawn|spawner|start)(point)?s?");
    private static final Predicate<String> RELATIVE = word("above|below|over|under|behind|front|beneath");
    private static final Predicate<String> FILLER =
            word("\\d+|\\p{L}|is|has|can|ge|tiles?|layers?|objects?|enabled|area|zone");

    /** After a wall word, these make the name that of something on a wall, or of a wall's look. */
    private static final Predicate<String> ON_A_WALL =
            word("(shadow|shade|shading|decor|deco|decoration|decorative|decal"
                    + "|detail|overlay|light|lighting|lamp|torch|torche|sign|painting|poster|banner|switch|switche|button|lever"
                    + "|clock|prop|item|jump|bg|background|color|colour|off|disabled|free|false|none)s?");

    /** After an owner, these make the name that of something that the owner has or does. */
    private static final Predicate<String> OWNED = word(
            "(waypoint|path|route|patrol|exit|goal|target|end|finish|camera"
                    + "|limit|bound|boundary|boundarie|stop|turn|bullet|projectile|sprite|shadow|hud|ui|manager|controller|nav"
                    + "|navigation|trigger|sensor|corpse|detector|detection|hitbox|hurtbox|count|rate|timer|delay|base|house|home|checkpoint)s?");

    private static final Predicate<String> GOODS =
            word("(ammo|item|health|medkit|weapon|gun|coin|gem|loot|pickup|powerup"
                    + "|power|chest|key|potion|food|heart|bonus|treasure|npc|vehicle|particle|collectible|collectable"
                    + "|bullet|projectile|muzzle)s?");

    private static final Predicate<String> PICKUP = word("(pickup|powerup|collectible|collectable|ammo|ammunition|item"
            + "|health|medkit|medikit|medpack|healthpack|bandage|weapon|coin|gem|loot|key|potion|heart)s?");

    /** These leave a name that of what comes before them, as in "HealthPack". */
    private static final Predicate<String> WRAPPING = word("(pack|kit|drop|small|big|large|body)s?");

    private static final Predicate<String> HEALTH =
            word("(health|heal|healing|medkit|medikit|medpack|aid|heart|bandage|pill)s?");
    private static final Predicate<String> AMMO = word("(ammo|ammunition|wallbuy|supply|supplie)s?");
    private static final Predicate<String> FLOOR = word("(floor|walkable|path|road|corridor|walkway)s?");

    /** Keys whose value says what a thing is. */
    private static final Predicate<String> SORT =
            word("kind|type|class|role|who|tag|team|side|faction|spawn|entity|category");

    /** A wall that is named so doesn't stay. */
    private static final Predicate<String> GIVES_WAY = word("secret|(break|destroy|destruct)[ai]bles?|cracked|moving");

    private UsualNames() {}

    private static Predicate<String> word(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }

    public static List<String> words(String name) {
        return name.length() > MAX_LENGTH
                ? List.of()
                : WORD_BREAK
                        .splitAsStream(name)
                        .filter(word -> !word.isEmpty())
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .toList();
    }

    /** Returns what the name of a layer or an object says. */
    public static PartUse of(String name) {
        // The unbroken words are for a name such as "wALLs", whose capitals start no word.
        PartUse use = ofWords(words(name));
        return use != PartUse.NONE ? use : ofWords(words(name.toLowerCase(Locale.ROOT)));
    }

    private static PartUse ofWords(List<String> words) {
        PartUse use = PartUse.NONE;
        boolean isDenied = false;
        boolean isRelative = false;
        boolean isPlayback = false;
        for (String word : words) {
            // The later word tells what the thing is: an enemy wall is a wall, and a wall zombie a zombie.
            if (WALL.test(word)) {
                use = isDenied ? PartUse.NOT_WALL : PartUse.WALL;
            } else if (PASSABLE.test(word)) {
                use = isDenied ? PartUse.WALL : PartUse.NOT_WALL;
            } else if (NO_WALL.test(word) && !use.isMarker()) {
                use = PartUse.NOT_WALL;
            } else if (PLAYER.test(word) || ENEMY.test(word)) {
                boolean isPlayers = PLAYER.test(word) || (use == PartUse.DEFENDER && word.startsWith("entrance"));
                PartUse owner = isDenied || (isPlayers && isPlayback)
                        ? PartUse.NOT_MARKER
                        : isPlayers ? PartUse.DEFENDER : PartUse.ENTRANCE;
                // "Walls above player" only says where the walls are drawn.
                use = !isRelative ? owner : use == PartUse.NONE ? PartUse.NOT_MARKER : use;
            } else if (SPAWN.test(word) && !use.isMarker() && use != PartUse.NOT_MARKER) {
                use = isDenied ? PartUse.NOT_MARKER : PartUse.SPAWN;
            } else if (use == PartUse.WALL && ON_A_WALL.test(word)) {
                use = PartUse.NOT_WALL;
            } else if ((use.isMarker() && OWNED.test(word))
                    || (GOODS.test(word) && (use.isMarker() || use == PartUse.NONE))) {
                use = PartUse.NOT_MARKER;
            }
            isDenied |= NEGATION.test(word);
            isPlayback |= MEDIA.test(word);
            isRelative |= RELATIVE.test(word);
        }
        return use;
    }

    /**
     * As {@link #of}, for what is often named after its picture, such as a tile. It is a marker only if it is named as
     * a place: "Zombies" may be art, but "ZombieSpawns" is not.
     */
    public static PartUse ofPicture(String name) {
        PartUse use = of(name);
        return use.isMarker() && !isPlace(name) ? PartUse.NONE : use;
    }

    /** Returns whether a name is that of a place where someone appears, and not of the one who does. */
    public static boolean isPlace(String name) {
        return words(name).stream().anyMatch(SPAWN_PLACE.or(word -> word.startsWith("entrance")));
    }

    /** As {@link #of}, for what is seldom a wall, such as an entity. "StoneWall" is one, and "WallCrawler" is not. */
    public static PartUse ofEntity(String name) {
        PartUse use = of(name);
        List<String> words = telling(name);
        return use == PartUse.WALL
                        && (words.isEmpty()
                                || !WALL.test(words.get(words.size() - 1))
                                || words.stream().anyMatch(GIVES_WAY))
                ? PartUse.NONE
                : use;
    }

    /** As {@link #ofEntity}, for what is known to walk about. More names then say who it is. */
    public static PartUse ofCharacter(String name) {
        PartUse use = ofEntity(name);
        return use == PartUse.NONE && lastWord(name).matches("hero|heroine|protagonist") ? PartUse.DEFENDER : use;
    }

    private static List<String> telling(String name) {
        return words(name).stream().filter(FILLER.negate()).toList();
    }

    /** Returns whether a name says that this is where one walks. */
    public static boolean isFloor(String name) {
        return of(name) != PartUse.WALL && words(name).stream().anyMatch(FLOOR);
    }

    /** Returns what a property says, such as {@code collides=false}, {@code zombie_spawn=runner} or {@code kind=wall}. */
    static PartUse ofProperty(String key, String value) {
        String own = key.substring(key.lastIndexOf('.') + 1);
        List<String> words = telling(own);
        PartUse named = of(own);
        if (words.isEmpty() || value.isEmpty()) {
            return PartUse.NONE;
        } else if (words.stream()
                .allMatch(WALL.or(NO_WALL).or(PASSABLE).or(NEGATION).or(word("blocks|movement")))) {
            boolean saysWall = named == PartUse.WALL || named == PartUse.NONE;
            // That it is no trigger doesn't make it a wall.
            boolean saysPassable = !saysWall && words.stream().anyMatch(PASSABLE);
            if (words.stream().allMatch(NEGATION.or(word("movement")))) {
                return PartUse.NONE;
            } else if (Label.isTrue(value)) {
                return saysWall ? PartUse.WALL : PartUse.OPEN;
            }
            return !Label.isFalse(value)
                    ? PartUse.NONE
                    : saysWall ? PartUse.OPEN : saysPassable ? PartUse.WALL : PartUse.NONE;
        }
        String last = words.get(words.size() - 1);
        PartUse ofValue = SORT.test(last) ? ofEntity(value) : PartUse.NONE;
        if (ofValue != PartUse.NONE) {
            return ofValue;
        }
        boolean isSet = named == PartUse.SPAWN ? Label.isTrue(value) : !Label.isFalse(value);
        return named.isMarker() && SPAWN_PLACE.test(last) && isSet ? named : PartUse.NONE;
    }

    /** Returns whether a name is that of something to pick up. "HealthPack" is, and "AmmoCrate" and "WeaponShop" aren't. */
    public static boolean isPickup(String name) {
        String last = lastWord(name.replaceAll("(?i)(pick|power)[ _-]?up", "$1up"));
        return PICKUP.test(last) || last.equals("aid");
    }

    /** Returns whether a name is that of a door or a gate, which players open. */
    public static boolean isDoor(String name) {
        return lastWord(name).matches("(door|gate)s?");
    }

    /** Returns whether a name is that of something that closes a way only for a time. */
    public static boolean isBarrier(String name) {
        return isDoor(name) || lastWord(name).matches("barricades?");
    }

    private static String lastWord(String name) {
        return telling(name).stream()
                .filter(WRAPPING.negate())
                .reduce((earlier, later) -> later)
                .orElse("");
    }

    /** Returns whether a name hints at enemies, though it is too weak to make an entrance. */
    public static boolean suggestsEnemies(String name) {
        return words(name).stream().anyMatch(ENEMY.or(SPAWN).or(word("(wave|horde|director|portal|nest|boss)s?")));
    }

    public static boolean isHealth(String name) {
        return words(name).stream().anyMatch(HEALTH);
    }

    /** Returns whether a name is that of ammunition or of health. */
    public static boolean isSupply(String name) {
        return words(name).stream().anyMatch(HEALTH.or(AMMO));
    }

    /** Returns what an unused part is likeliest to be wanted as, for a hint. */
    public static PartUse hint(String name) {
        PartUse named = of(name);
        List<String> words = words(name);
        if (named.isMarker()) {
            return named.settled();
        } else if (isPlace(name)
                && words.stream().anyMatch(word -> word.matches("ally|allies|friendly|survivors?|hero"))) {
            return PartUse.DEFENDER;
        } else if (words.stream()
                .anyMatch(GIVES_WAY.or(word -> word.matches("(door|gate|barricade|barrier|board)s?")))) {
            return PartUse.BARRIER;
        } else if (words.stream().anyMatch(word -> word.matches("(cover|window|fence|table|sandbag|water)s?"))) {
            return PartUse.COVER;
        } else if (words.stream().anyMatch(word -> word.matches("rough|mud|swamp|sand|rubble|slow"))) {
            return PartUse.ROUGH;
        }
        return isFloor(name) || words.contains("ground") ? PartUse.FLOOR : PartUse.NONE;
    }
}
