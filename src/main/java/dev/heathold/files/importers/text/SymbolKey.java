package dev.heathold.files.importers.text;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UseChooser;
import dev.heathold.files.io.SafeText;
import dev.heathold.scenario.Source;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each symbol of a map stands for: the format's own meanings, and then the options'. */
final class SymbolKey {
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,10})-(-?\\d{1,10})");
    private static final String TILE = "tile:";

    private final Symbols symbols;
    private final String kind;
    private final ImportLog log;
    private final Map<String, PartUse> picks = new HashMap<>();
    private final Set<PartUse> keepingTheUsual = EnumSet.noneOf(PartUse.class);

    /** Offers the symbols to the user, and finds those that the options pick. */
    SymbolKey(Symbols symbols, String kind, CroppedRows map, ImportOptions options, ImportLog log) {
        this.symbols = symbols;
        this.kind = kind;
        this.log = log;
        symbols.texts().forEach(text -> log.offer(text, kind));
        log.show(new SymbolScenery(map, symbols.texts(), kind));
        for (PartUse use : PartUse.PICKABLE) {
            options.given(use.option()).forEach(typed -> pick(typed, use));
        }
    }

    /** Takes one symbol, a range of numbers, or several of those with commas. Characters need no commas. */
    private void pick(String typed, PartUse use) {
        List<String> texts = symbols.texts();
        List<String> meant = texts.contains(typed)
                ? List.of(typed)
                : texts.stream().filter(typed::equalsIgnoreCase).toList();
        List<String> characters =
                typed.codePoints().mapToObj(Character::toString).toList();
        // Where a cell may hold several digits, 33 is a number and not two threes.
        boolean isRun = characters.size() > 1
                && texts.containsAll(characters)
                && (kind.equals("character") || !typed.matches("[-\\d]+"));
        Matcher range = RANGE.matcher(typed);
        if (meant.isEmpty() && !isRun && range.matches()) {
            meant = texts.stream()
                    .filter(text -> text.matches("-?\\d{1,10}")
                            && Long.parseLong(text) >= Long.parseLong(range.group(1))
                            && Long.parseLong(text) <= Long.parseLong(range.group(2)))
                    .toList();
        }
        if (!meant.isEmpty()) {
            meant.forEach(text -> UseChooser.assign(picks, text, use));
        } else if (typed.contains(",") && typed.length() > 1) {
            Stream.of(typed.split(",", -1)).filter(part -> !part.isBlank()).forEach(part -> pick(part.strip(), use));
        } else if (typed.equals(" ")) {
            UseChooser.assign(picks, "", use);
        } else if (typed.equalsIgnoreCase(ImportOptions.USUAL)) {
            keepingTheUsual.add(use);
        } else if (typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
            return;
        } else if (typed.regionMatches(true, 0, TILE, 0, TILE.length()) && typed.length() > TILE.length()) {
            pick(typed.substring(TILE.length()), use);
        } else if (isRun
                || (characters.size() > 1
                        && !typed.matches("[-\\d]+")
                        && characters.stream().anyMatch(texts::contains))) {
            characters.forEach(character -> pick(character, use));
        } else {
            log.foundNothing("no cell holds " + SafeText.quoted(typed), use.option());
        }
    }

    boolean isPicked(String text) {
        return picks.containsKey(text);
    }

    boolean picksFloor() {
        return picks.containsValue(PartUse.FLOOR);
    }

    /** Returns what a symbol is, where {@code usual} is what it means unless an option says otherwise. */
    private PartUse use(String text, PartUse usual) {
        if (isPicked(text)) {
            return picks.getOrDefault(text, usual);
        }
        boolean isKept = keepingTheUsual.contains(usual);
        if (picksFloor() && !isKept && !usual.isMarker()) {
            return PartUse.WALL;
        }
        // Picked walls add to the usual ones. Any other option takes the place of the usual symbols.
        return usual != PartUse.WALL && log.isGiven(usual.option()) && !isKept ? PartUse.FLOOR : usual;
    }

    /** Paints rows of symbol numbers. */
    Sketch paint(CroppedRows map, String format, Function<String, PartUse> usual) {
        PartUse[] uses = symbols.texts().stream()
                .map(text -> use(text, usual.apply(text)))
                .toArray(PartUse[]::new);
        Sketch sketch = new Sketch(map.width(), map.rows().size(), new Source(format, 0, 0, 1, 1), log);
        boolean[] isMet = new boolean[uses.length];
        for (int y = 0; y < map.rows().size(); y++) {
            for (int x = 0; x < map.width(); x++) {
                char symbol = map.at(x, y);
                isMet[symbol] = true;
                sketch.mark(x, y, uses[symbol] == PartUse.FLOOR ? PartUse.NONE : uses[symbol]);
            }
        }
        IntStream.range(0, uses.length)
                .filter(symbol -> isMet[symbol])
                .forEach(symbol -> log.took(
                        uses[symbol],
                        symbol == Symbols.BLANK
                                ? "empty cells"
                                : SafeText.quoted(symbols.texts().get(symbol))));
        return sketch;
    }
}
