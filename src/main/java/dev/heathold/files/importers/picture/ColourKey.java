package dev.heathold.files.importers.picture;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UseChooser;
import dev.heathold.files.io.SafeText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each colour of a picture stands for: what an option picks it as, or else wall if it is dark. */
final class ColourKey {
    /** A picture with more colours than this is painted or smoothed, and its rarer ones mean nothing. */
    private static final int FEW = 24;

    private static final int MAX_COUNTED = 4096;

    private static final class Tally {
        final int colour;
        final PartUse picked;
        long pixels;
        boolean isDark;

        Tally(int colour, PartUse picked) {
            this.colour = colour;
            this.picked = picked;
        }
    }

    private final ImportLog log;
    private final Map<Integer, PartUse> picks = new TreeMap<>();
    private final Map<Integer, Tally> tallies = new HashMap<>();
    private final boolean floorIsPicked;
    private boolean darkIsWall = true;
    private Tally last = new Tally(Integer.MIN_VALUE, PartUse.NONE);

    ColourKey(ImportOptions options, ImportLog log) {
        this.log = log;
        Map<String, PartUse> claimed = new HashMap<>();
        for (PartUse use : PartUse.PICKABLE) {
            List<String> typed = options.given(use.option()).stream()
                    .flatMap(value -> Stream.of(value.split(",")))
                    .map(pick -> pick.strip().toLowerCase(Locale.ROOT))
                    .toList();
            typed.forEach(pick -> pick(pick, use, claimed));
            if (use == PartUse.WALL) {
                darkIsWall = typed.contains(ImportOptions.USUAL)
                        || (picks.isEmpty() && !typed.contains(ImportOptions.NOTHING));
            }
        }
        floorIsPicked = picks.containsValue(PartUse.FLOOR);
    }

    private void pick(String typed, PartUse use, Map<String, PartUse> claimed) {
        Optional<Integer> colour = typed.equals(PngFile.label(PngFile.CLEAR).name())
                ? Optional.of(PngFile.CLEAR)
                : Label.colourIn(typed.matches("\\p{XDigit}{6}") ? "#" + typed : typed)
                        .map(label -> Integer.parseInt(label.name().substring(1), 16));
        if (colour.isPresent()) {
            UseChooser.assign(claimed, PngFile.label(colour.get()).name(), use);
            picks.put(colour.get(), use);
        } else if (!typed.equals(ImportOptions.USUAL) && !typed.equals(ImportOptions.NOTHING)) {
            log.warn(
                    RemarkKind.NO_EFFECT,
                    "a picture is picked from only by colours such as #ff0000, so this has no effect",
                    use.option().key() + " " + SafeText.quoted(typed));
        }
    }

    /** Counts a pixel, and returns its use. */
    PartUse use(int colour, boolean isDark) {
        if (last.colour != colour) {
            Tally known = tallies.get(colour);
            last = known != null ? known : new Tally(colour, picks.getOrDefault(colour, PartUse.NONE));
            if (tallies.size() < MAX_COUNTED || last.picked != PartUse.NONE) {
                tallies.put(colour, last);
            }
        }
        last.pixels++;
        last.isDark = isDark;
        return use(last);
    }

    private PartUse use(Tally tally) {
        return tally.picked != PartUse.NONE
                ? tally.picked
                : floorIsPicked || (darkIsWall && tally.isDark) ? PartUse.WALL : PartUse.NONE;
    }

    /** Says what was taken for what, once every pixel is counted. */
    void report(int scale) {
        List<Tally> commonest = tallies.values().stream()
                .sorted(Comparator.<Tally>comparingLong(tally -> -tally.pixels).thenComparingInt(tally -> tally.colour))
                .limit(FEW)
                .toList();
        commonest.forEach(tally -> log.offer(name(tally), "colour"));
        picks.forEach((colour, use) -> {
            if (!tallies.containsKey(colour)) {
                log.foundNothing("no pixel is " + PngFile.label(colour).name(), use.option());
            }
            log.took(use, PngFile.label(colour).toString());
        });
        if (floorIsPicked || darkIsWall) {
            log.took(
                    PartUse.WALL,
                    (floorIsPicked ? "all that isn't floor" : "pixels darker than half")
                            + (scale > 1 ? ", " + scale + " to a cell's side" : ""));
        }
        List<Tally> vivid = commonest.stream()
                .filter(tally -> tally.picked == PartUse.NONE && isVivid(tally.colour))
                .toList();
        if (!vivid.isEmpty()) {
            String fact = "colours that may mean more: "
                    + ImportLog.shortList(vivid.stream()
                            .map(tally -> name(tally) + (use(tally) == PartUse.WALL ? " is wall" : " is floor"))
                            .toList());
            Remedy remedy = log.adding(
                    PartUse.ENTRANCE, "or the like for one that does", List.of(name(vivid.get(vivid.size() - 1))));
            if (tallies.size() <= FEW && picks.isEmpty()) {
                log.warn(RemarkKind.GUESSED, fact, remedy);
            } else {
                log.note(RemarkKind.UNUSED, fact, remedy);
            }
        }
    }

    private static String name(Tally tally) {
        return PngFile.label(tally.colour).name();
    }

    private static boolean isVivid(int colour) {
        IntSummaryStatistics channels =
                IntStream.of(0, 8, 16).map(shift -> (colour >> shift) & 0xFF).summaryStatistics();
        return channels.getMax() - channels.getMin() > 64;
    }
}
