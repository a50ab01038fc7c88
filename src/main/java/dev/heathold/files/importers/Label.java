package dev.heathold.files.importers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One name that something in a map goes by: its own, its class's, a property's, or that of a layer around it.
 *
 * @param value a property's value; otherwise empty
 * @param guess what it means when no option says otherwise
 */
public record Label(String name, String value, String kind, PartUse guess) {
    /** The property by which a tile or an object says outright what it is, as in Heathold's own export. */
    public static final String OWN_PROPERTY = "heathold";

    /** Of whatever has a collision shape. It comes last, since any name says more. */
    public static final Label SHAPED = new Label("shapes", "", "collision", PartUse.WALL);

    /** Of what moves about, such as a character. No user sees it, and it only shapes the hints. */
    public static final Label MOBILE = new Label("", "", "mobile", PartUse.NONE);

    /** Likewise, of what is only a picture. A level has hundreds, and few are meant as anything. */
    public static final Label PICTURE = new Label("", "", "picture", PartUse.NONE);

    static final String TILE = "tile number";
    static final String LAYER_TILE = "tile of a layer";
    static final String COLOUR = "colour";

    /** Returns a label that means what its words say. */
    public static Label of(String name, String kind) {
        return new Label(name, "", kind, UsualNames.of(name));
    }

    /** Returns a label that only an option gives a meaning. */
    public static Label plain(String name, String kind) {
        return new Label(name, "", kind, PartUse.NONE);
    }

    /** Returns a label that no user sees or picks. It keeps the labels after it from giving a use. */
    public static Label denying(PartUse denial) {
        return new Label("", "", "", denial);
    }

    /**
     * Returns the label of a tile's collision shape, given its others. A pickup's shape is what one touches to take it,
     * and is no wall. Of the names around the tile only its own layer's counts, and not if that is "Items", which may hold barrels too.
     */
    public static Label shaped(List<Label> others) {
        Predicate<Label> isAround = label -> label.kind.endsWith(" layer") || label.kind.equals("node");
        boolean isPickup = Stream.concat(
                        others.stream().takeWhile(isAround.negate()),
                        others.stream()
                                .filter(isAround)
                                .limit(1)
                                .filter(layer -> !UsualNames.words(layer.name).contains("items")))
                .anyMatch(label -> label.isName() && UsualNames.isPickup(label.name));
        return isPickup ? SHAPED.guessing(PartUse.NONE) : SHAPED;
    }

    /** Returns labels of which some mean nothing unless they are picked. */
    public static List<Label> ignoring(List<Label> labels, Predicate<Label> ignored) {
        return labels.stream()
                .map(label -> ignored.test(label) ? label.guessing(PartUse.NONE) : label)
                .toList();
    }

    /** Returns the label of a tile's number, in the file's own terms. */
    public static Label tile(Object number) {
        return plain("tile:" + number, TILE);
    }

    /** As {@link #tile}, for a pick that holds in one layer only. */
    public static Label tileOf(String layer, Object number) {
        return plain(layer + ":" + number, LAYER_TILE);
    }

    public static Label colour(int rgb) {
        return plain(String.format(Locale.ROOT, "#%06x", rgb & 0xFF_FFFF), COLOUR);
    }

    /** Returns the colour that text such as #f00, #ff0000 or Tiled's #ffff0000 gives. */
    public static Optional<Label> colourIn(String text) {
        String digits = text.matches("#\\p{XDigit}{3}") ? text.replaceAll("\\p{XDigit}", "$0$0") : text;
        return digits.matches("#(\\p{XDigit}{2}){3,4}")
                ? Optional.of(colour(Integer.parseInt(digits.substring(digits.length() - 6), 16)))
                : Optional.empty();
    }

    /** Returns the labels of a thing's name, class and properties, in the order in which they count. */
    public static List<Label> all(List<Label> names, Map<String, String> properties) {
        String own = properties.getOrDefault(OWN_PROPERTY, "");
        if (own.equals("label") || own.equals("start")) {
            // Neither a designer's words about a place, such as "zombie spawn here?", nor the start is a thing on the
            // map.
            return List.of(new Label(OWN_PROPERTY, own, "property value", PartUse.NONE));
        }
        List<Label> first = new ArrayList<>();
        List<Label> last = new ArrayList<>();
        properties.forEach((key, value) -> {
            if (key.equalsIgnoreCase(OWN_PROPERTY)) {
                first.add(0, new Label(key, value, "property value", stated(value)));
            } else if (!value.isEmpty()) {
                PartUse guess = UsualNames.ofProperty(key, value);
                String kind = value.equalsIgnoreCase("true") ? "property name" : "property value";
                (guess == PartUse.OPEN ? first : last).add(new Label(key, value, kind, guess));
                colourIn(value).ifPresent(last::add);
            }
        });
        // What is stated counts for more than what a name suggests.
        boolean isSolid = last.stream().anyMatch(label -> label.guess == PartUse.WALL);
        names.stream()
                .filter(label -> !label.name.isBlank())
                .map(label -> label.guessingOnly(use -> !isSolid || use != PartUse.NOT_WALL))
                .forEach(first::add);
        first.addAll(last);
        return List.copyOf(first);
    }

    private static PartUse stated(String value) {
        return PartUse.PICKABLE.stream()
                .filter(use -> use.name().equalsIgnoreCase(value))
                .map(use -> use == PartUse.FLOOR ? PartUse.OPEN : use)
                .findFirst()
                .orElse(PartUse.NONE);
    }

    public static boolean isTrue(String value) {
        return List.of("true", "1", "yes").contains(value.toLowerCase(Locale.ROOT));
    }

    public static boolean isFalse(String value) {
        return List.of("false", "0", "no", "none").contains(value.toLowerCase(Locale.ROOT));
    }

    /** Returns what to give an option to pick it. */
    public String pick() {
        return value.isEmpty() || value.equalsIgnoreCase("true") ? name : name + "=" + value;
    }

    /** Returns whether it is a name that someone gave, and no property, number or colour. */
    public boolean isName() {
        return value.isEmpty() && !kind.equals(TILE) && !kind.equals(LAYER_TILE) && !kind.equals(COLOUR);
    }

    public Label guessing(PartUse use) {
        return new Label(name, value, kind, use);
    }

    /** Returns a copy that keeps its guess only if that is allowed. */
    public Label guessingOnly(Predicate<PartUse> allowed) {
        return allowed.test(guess) ? this : guessing(PartUse.NONE);
    }

    public Contents.Part part() {
        return new Contents.Part(pick(), kind);
    }

    @Override
    public String toString() {
        return part().toString();
    }
}
