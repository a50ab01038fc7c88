package dev.heathold.files.importers.level;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.scenario.Source;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the parts of a level that may be to blame if the room looks wrong, for the self-check to try. */
record Suspects(List<LevelPart> parts, ImportLog log) {
    /** More copies than this are scenery, and no obstacle that was put in a doorway. Nor does a remedy list more. */
    private static final int MAX_COPIES = 12;

    /** No check tries more than this many. */
    private static final int MAX_LEADS = 6;

    void name(Source cells) {
        List<LevelPart> walls = parts.stream()
                .filter(part -> part.decision().use() == PartUse.WALL)
                .toList();
        List<LevelPart> unused = parts.stream().filter(part -> !part.isUsed()).toList();
        ofSealing(walls, unused, cells);
        ofMissingWalls(unused);
        ofMissingEntrances(unused);
    }

    private void ofSealing(List<LevelPart> walls, List<LevelPart> unused, Source cells) {
        List<String> pickups =
                named(walls.stream().filter(part -> !part.decision().picked()), UsualNames::isPickup);
        if (!pickups.isEmpty()) {
            Remedy remedy = log.adding(PartUse.SUPPLY, "if defenders walk over it", pickups);
            log.warn(RemarkKind.SOLID_PICKUP, "a pickup became a wall: " + ImportLog.quotedList(pickups), remedy);
            log.lead(RemarkKind.SEALED_IN, remedy);
        }
        String breaks = "if it can be opened or broken";
        List<String> doors = named(walls.stream(), name -> UsualNames.hint(name) == PartUse.BARRIER);
        if (!doors.isEmpty()) {
            log.lead(RemarkKind.SEALED_IN, log.adding(PartUse.BARRIER, breaks, doors));
        }
        if (log.tookAny(PartUse.FLOOR)) {
            lead(RemarkKind.SEALED_IN, unused.stream().filter(LevelPart::isTiles), PartUse.FLOOR, "if it is floor too");
        }
        if (walls.stream().anyMatch(part -> !part.isTiles() || part.labels().contains(Label.SHAPED))) {
            IntStream.of(2, 4)
                    .map(share -> (int)
                            Math.min(ImportOptions.MAX_SCALE, Math.min(cells.cellWidth(), cells.cellHeight()) / share))
                    .filter(pixels -> pixels >= 1)
                    .forEach(pixels -> log.lead(
                            RemarkKind.SEALED_IN,
                            ImportLog.remedy(
                                    ImportOption.CELL_SIZE,
                                    "for cells that fit the narrow ways",
                                    Integer.toString(pixels))));
        }
        Map<String, Long> copies = counted(walls.stream()
                .filter(part ->
                        !part.isTiles() && part.names().noneMatch(name -> UsualNames.of(name) == PartUse.WALL)));
        copies.keySet().stream()
                .filter(pick -> copies.getOrDefault(pick, 0L) <= MAX_COPIES)
                .limit(MAX_LEADS)
                .forEach(pick -> log.lead(RemarkKind.SEALED_IN, log.adding(PartUse.BARRIER, breaks, List.of(pick))));
    }

    private void ofMissingWalls(List<LevelPart> unused) {
        Predicate<LevelPart> isFloor = part -> part.handle()
                .filter(label -> UsualNames.hint(label.name()) == PartUse.FLOOR)
                .isPresent();
        Stream<LevelPart> solid = unused.stream()
                .filter(isFloor.negate().and(part -> part.form() != LevelPart.Form.POINT))
                .sorted(Comparator.comparing(LevelPart::form));
        lead(RemarkKind.NO_WALLS, solid, PartUse.WALL, "if it is wall");
        lead(RemarkKind.NO_WALLS, unused.stream().filter(isFloor), PartUse.FLOOR, "if all else is wall");
    }

    /** What is named after enemies comes first, and then paths and whatever spot or character there are several of. */
    private void ofMissingEntrances(List<LevelPart> unused) {
        if (log.tookAny(PartUse.ENTRANCE)) {
            return;
        }
        List<LevelPart> spots = unused.stream()
                .filter(part -> !part.isTiles()
                        && part.handle().isPresent()
                        && part.names().noneMatch(UsualNames::isPickup))
                .toList();
        commonest(spots.stream().filter(part -> part.names().anyMatch(UsualNames::suggestsEnemies)))
                .or(() -> commonest(spots.stream()
                                .filter(part -> part.form() != LevelPart.Form.AREA)
                                .filter(part -> part.labels().stream().allMatch(label -> label.guess() == PartUse.NONE))
                                .filter(part ->
                                        part.names().noneMatch(name -> UsualNames.hint(name) == PartUse.BARRIER)))
                        .filter(alike -> alike.size() > 1
                                || alike.get(0).form() == LevelPart.Form.LINE
                                || alike.get(0).names().anyMatch(UsualNames::isPlace)))
                .map(alike -> counted(alike.stream()).keySet().stream()
                        .limit(MAX_COPIES)
                        .toList())
                .ifPresent(picks -> log.lead(
                        RemarkKind.NO_ENTRANCE, log.adding(PartUse.ENTRANCE, "if it is where enemies come in", picks)));
    }

    /** Returns the largest set of parts that have one handle, but for its number. */
    private static Optional<List<LevelPart>> commonest(Stream<LevelPart> parts) {
        return parts
                .collect(Collectors.groupingBy(
                        part -> Handles.stem(part.handle().orElseThrow().pick()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size));
    }

    private void lead(RemarkKind fault, Stream<LevelPart> suspects, PartUse use, String purpose) {
        counted(suspects).keySet().stream()
                .limit(MAX_LEADS / 2)
                .forEach(pick -> log.lead(fault, log.adding(use, purpose, List.of(pick))));
    }

    private static Map<String, Long> counted(Stream<LevelPart> parts) {
        return parts.flatMap(part -> part.handle().stream())
                .collect(Collectors.groupingBy(Label::pick, LinkedHashMap::new, Collectors.counting()));
    }

    /** Returns picks for the parts that have a name of some sort: the handle if it is of that sort, or else the name. */
    private static List<String> named(Stream<LevelPart> parts, Predicate<String> sort) {
        Map<String, Boolean> known = new HashMap<>();
        return parts.flatMap(part -> Stream.concat(
                                part.handle().filter(Label::isName).map(Label::name).stream(), part.names())
                        .filter(name -> known.computeIfAbsent(name, sort::test))
                        .limit(1))
                .distinct()
                .limit(MAX_LEADS)
                .toList();
    }
}
