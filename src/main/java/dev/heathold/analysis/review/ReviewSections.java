package dev.heathold.analysis.review;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Doors;
import dev.heathold.analysis.Jam;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Ramp;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.files.json.Json;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.Axis;
import dev.heathold.render.Figures;
import dev.heathold.render.Marks;
import dev.heathold.render.PaperMap;
import dev.heathold.render.Plot;
import dev.heathold.report.Fields;
import dev.heathold.report.Section;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A review's questions, each with its answer, its table and its map.
 *
 * @param compared it and any review that it stands beside, with which it shares its charts and its scales
 */
record ReviewSections(Review review, List<Review> compared) {
    private static final int MAX_WAVE_ROWS = 8;
    private static final int MAX_CAMP_ROWS = 8;
    private static final int MAX_JAM_ROWS = 6;
    private static final int MAX_DOOR_ROWS = 12;
    private static final int BEFORE = 0xFF8A93A3;

    List<Section> all() {
        return Stream.of(camps(), stages(), loops(), ramp(), jams(), doors(), sizes(), fight())
                .filter(section -> review.stages().size() > 1 || !section.topic.equals("Stages"))
                .toList();
    }

    Section loops() {
        return LoopSection.of(review.circles());
    }

    boolean isFinite() {
        return review.room().get(Settings.WAVE_COUNT) > 0;
    }

    Section ramp() {
        Ramp ramp = review.ramp();
        List<Ramp.Wave> waves = ramp.waves();
        int first = Math.max(0, ramp.firstToHurt().map(Ramp.Wave::wave).orElse(1) - 2);
        int count = Math.min(MAX_WAVE_ROWS, waves.size() - first);
        Section section = new Section(
                        "Difficulty",
                        ramp.firstToHurt()
                                .map(wave -> "hurts by wave " + wave.wave())
                                .orElse("barely hurts"),
                        "How fast does it get hard?",
                        ReviewAnswers.ramp(review, isFinite()))
                .with(new Table<>("waves", waves)
                        .showing(IntStream.range(0, count)
                                .mapToObj(row ->
                                        waves.get(first + row * (waves.size() - 1 - first) / Math.max(1, count - 1)))
                                .toList())
                        .number("wave", 0, Ramp.Wave::wave)
                        .headed("Wave")
                        .json("runs", Ramp.Wave::runs)
                        .estimate("alive", "alive", Ramp.Wave::alive, Words::share)
                        .headed("Alive")
                        .estimate("healthLost", "healthLost", Ramp.Wave::healthLost, Words::share)
                        .headed("Health lost")
                        .estimate("mostZombies", "mostZombies", Ramp.Wave::mostZombies, most -> Words.figure(most, 0))
                        .headed("Most zombies"))
                .noting((compared.size() > 1 ? "Grey is before, and blue after. " : "")
                        + "Bands are 95% intervals. Zombies are counted in the sieges that came to a wave.");
        section.charts.addAll(List.of(
                new Section.Chart("Alive", "Team alive", byWave(Ramp.Wave::alive, 100)),
                new Section.Chart("Wounds", "Health lost in the wave", byWave(Ramp.Wave::healthLost, 100)),
                new Section.Chart("Zombies", "Most zombies at once", byWave(Ramp.Wave::mostZombies, 1))));
        return section;
    }

    private Plot byWave(Function<Ramp.Wave, Estimate> figure, int scale) {
        List<List<Marks.Point>> lines = compared.stream()
                .map(each -> each.ramp().waves().stream()
                        .map(wave -> new Marks.Point(wave.wave(), Words.scaled(figure.apply(wave), scale, 0)))
                        .toList())
                .toList();
        return new Plot(
                Axis.ofWaves(lines.stream().mapToInt(List::size).reduce(2, Math::max)),
                Axis.covering(
                        "",
                        scale == 1 ? "" : "%",
                        lines.stream()
                                .flatMap(List::stream)
                                .flatMapToDouble(
                                        point -> DoubleStream.of(0, point.y().high()))),
                IntStream.range(0, lines.size())
                        .boxed()
                        .flatMap(line -> {
                            int colour = line + 1 < lines.size() ? BEFORE : Plot.colourAt(0);
                            return Stream.of(Marks.band(lines.get(line), colour), Marks.line(lines.get(line), colour));
                        })
                        .toList());
    }

    /** Adds where a team stands and how it does. */
    private <R> Table<R> withTeam(
            Table<R> table, Function<R, List<Cell>> cells, Function<R, Measure> held, Predicate<R> standsOut) {
        return table.estimate("meanWaves", "waves", row -> held.apply(row).waves(), waves -> Words.figure(waves, 1))
                .headed("Waves held")
                .text("Team at", row -> cells.apply(row).get(0).toString())
                .only(Table.Reader.TEXT)
                .text("x", row -> cells.apply(row).get(0).x())
                .only(Table.Reader.CSV)
                .text("y", row -> cells.apply(row).get(0).y())
                .only(Table.Reader.CSV)
                .json(row -> Fields.place(review.room(), cells.apply(row).get(0))
                        .with("team", cells.apply(row))
                        .withAll(Fields.estimate(
                                "meanHeld", "held", Optional.of(held.apply(row).ticks())))
                        .with("timeouts", held.apply(row).timeouts()))
                .leadingTo(row -> Optional.of(cells.apply(row).get(0)))
                .withBars(row -> held.apply(row).waves().mean(), standsOut);
    }

    Section camps() {
        Camps camps = review.camps();
        List<Camp> listed = camps.ranked().stream().limit(MAX_CAMP_ROWS).toList();
        Section section = new Section(
                        "Camping",
                        camps.best().zone().name() + ", "
                                + SiegeNotes.inBrief(camps.best().held()) + " waves"
                                + (camps.isDominated()
                                        ? ", " + Figures.fixed(camps.dominance().mean(), 2) + "×"
                                        : ""),
                        "Where will players camp?",
                        ReviewAnswers.camps(review))
                .with(withTeam(
                                new Table<>("zones", camps.ranked())
                                        .showing(listed)
                                        .number("#", 0, camp -> listed.indexOf(camp) + 1)
                                        .only(Table.Reader.TEXT)
                                        .text("zone", camp -> camp.zone().number())
                                        .forPrograms()
                                        .text("name", camp -> camp.zone().name())
                                        .headed("Zone")
                                        .text("area", camp -> camp.zone().size())
                                        .forPrograms(),
                                Camp::cells,
                                Camp::held,
                                camp -> camps.isDominated() && camp.equals(camps.best()))
                        .json(
                                "doorways",
                                camp -> camps.zones().doorwaysOf(camp.zone()).stream()
                                        .map(Chokepoint::cells)
                                        .toList()))
                .withMap(
                        "",
                        () -> new PaperMap(review.room(), "The zones, with their best places", false)
                                .zones(zoneColours())
                                .numbered(
                                        listed.stream()
                                                .map(camp -> camp.cells().get(0))
                                                .toList(),
                                        listed.stream()
                                                .map(camp -> camp.zone().name())
                                                .toList())
                                .svg())
                .noting("Each zone has its own colour. A disc marks its best place, with its number in the list.")
                .showing(Layer.ZONES.key());
        section.followUp = "nerf";
        return section;
    }

    /** Numbers each zone as the first review's that it has most of, so that it keeps its colour after a change. */
    private Field zoneColours() {
        Zones zones = review.camps().zones();
        Zones first = compared.get(0).camps().zones();
        Map<Integer, Integer> colours = new HashMap<>();
        for (Zone zone : zones.all().stream()
                .sorted(Comparator.comparingInt(zone -> -zone.size()))
                .toList()) {
            colours.put(
                    zone.number(),
                    first.at(zone.centre())
                            .map(Zone::number)
                            .filter(old -> !colours.containsValue(old))
                            .orElse(first.all().size() + zone.number()));
        }
        Field numbers = zones.field();
        return Field.of(numbers.grid(), cell -> colours.getOrDefault((int) numbers.get(cell), 0));
    }

    Section stages() {
        List<Review.Stage> camped = review.stages().stream()
                .filter(stage -> stage.best().isPresent())
                .toList();
        Function<Review.Stage, Camp> camp = stage -> stage.best().orElseThrow();
        Section section = new Section(
                        "Stages",
                        camped.stream().map(camp).map(Camp::zone).distinct().count() > 1
                                ? "the best camp moves"
                                : "the best camp stays",
                        "Where will they camp as doors open?",
                        ReviewAnswers.stages(review))
                .with(withTeam(
                        new Table<>("stages", camped)
                                .text(
                                        "Stage",
                                        stage -> "wave " + stage.wave() + ": "
                                                + camp.apply(stage).zone().name())
                                .forPeople()
                                .json("wave", Review.Stage::wave)
                                .json("zone", stage -> camp.apply(stage).zone().number())
                                .json("name", stage -> camp.apply(stage).zone().name()),
                        camp.andThen(Camp::cells),
                        camp.andThen(Camp::held),
                        stage -> false))
                .noting("Blue dots are the stage's best team. Players can't get to the hatched floor.");
        review.stages()
                .forEach(stage -> section.withMap(
                        "From wave " + stage.wave(),
                        () -> new PaperMap(
                                        review.room().atWave(stage.wave()),
                                        "The level from wave " + stage.wave(),
                                        false)
                                .plain()
                                .team(stage.best().map(Camp::cells).orElse(List.of()))
                                .svg()));
        return section;
    }

    Section jams() {
        List<Jam> listed = review.jams().stream()
                .filter(jam -> jam.traffic().mean() > 0 || jam.queue().mean() > 0)
                .limit(MAX_JAM_ROWS)
                .toList();
        return new Section(
                        "Jams",
                        listed.stream()
                                .findFirst()
                                .filter(Jam::isJammed)
                                .map(worst -> Figures.fixed(worst.queue().mean(), 0) + " queue at "
                                        + ReviewAnswers.nameOf(review.room(), worst.chokepoint()))
                                .orElse("none"),
                        "Where does it jam?",
                        ReviewAnswers.jams(review, listed.stream().findFirst()))
                .with(new Table<>("chokepoints", review.jams())
                        .showing(listed)
                        .number("#", 0, jam -> listed.indexOf(jam) + 1)
                        .only(Table.Reader.TEXT)
                        .text("Chokepoint", jam -> ReviewAnswers.labelOf(review, jam.chokepoint()))
                        .forPeople()
                        .json("name", jam -> ReviewAnswers.nameOf(review.room(), jam.chokepoint()))
                        .text("At", jam -> jam.chokepoint().middle().toString())
                        .only(Table.Reader.TEXT)
                        .json("cells", jam -> jam.chokepoint().cells())
                        .json("zones", jam -> jam.chokepoint().zones())
                        .estimate("queue", "queue", Jam::queue, queue -> Words.figure(queue, 0))
                        .headed("Queue")
                        .estimate("traffic", "traffic", Jam::traffic, traffic -> Words.figure(traffic, 0))
                        .headed("Traffic")
                        .number("width", 0, jam -> jam.chokepoint().width())
                        .headed("Width")
                        .leadingTo(jam -> Optional.of(jam.chokepoint().middle()))
                        .withBars(jam -> jam.queue().mean(), jam -> jam.isJammed() && jam.equals(listed.get(0))))
                .withMap(
                        "",
                        () -> map(SiegeLayer.JAMS)
                                .team()
                                .chokepoints(listed.stream()
                                        .map(jam -> jam.chokepoint().cells())
                                        .toList())
                                .svg())
                .noting("Queue is the most zombies held up at once, and traffic those that get through in a siege.")
                .showing(SiegeLayer.JAMS.layer().key());
    }

    /** An entrance, or several that share a doorway, as people get them. */
    private record WayIn(
            String name,
            Cell at,
            Estimate bites,
            Optional<Estimate> elsewhere,
            Optional<Estimate> gone,
            boolean isKiller) {}

    Section doors() {
        Doors doors = review.doors();
        Scenario room = review.room();
        List<Integer> sealed = LevelNotes.sealed(review.manned());
        List<WayIn> rows = Stream.concat(
                        doors.ways().stream()
                                .map(way -> new WayIn(
                                        ReviewAnswers.lettersOf(room, way) + " by "
                                                + ReviewAnswers.nameOf(room, way.doorway()),
                                        way.doorway().middle(),
                                        way.biteShare(),
                                        way.gainElsewhere(),
                                        way.gainGone(),
                                        doors.killerWay().equals(Optional.of(way)))),
                        doors.all().stream()
                                .map(door -> new WayIn(
                                        ReviewAnswers.nameOf(room, door)
                                                + (room.entrances()
                                                                .get(door.entrance())
                                                                .isShut()
                                                        ? ", shut"
                                                        : sealed.contains(door.entrance()) ? ", sealed" : ""),
                                        room.entrances()
                                                .get(door.entrance())
                                                .cells()
                                                .get(0),
                                        door.biteShare(),
                                        door.gainElsewhere(),
                                        door.gainGone(),
                                        doors.killer().equals(Optional.of(door)))))
                .sorted(Comparator.comparingDouble(row -> -row.bites.mean()))
                .limit(MAX_DOOR_ROWS)
                .toList();
        return new Section(
                        "Killer door",
                        rows.stream()
                                .filter(WayIn::isKiller)
                                .findFirst()
                                .map(row -> ReviewAnswers.killerInBrief(review).orElseThrow() + ", "
                                        + Figures.percent(row.bites.mean()) + " of bites")
                                .orElse("none stands out"),
                        "Which door is the killer?",
                        ReviewAnswers.doors(review))
                .with(new Table<>("", rows)
                        .text("Entrances", WayIn::name)
                        .estimate("Bites", "Bites", WayIn::bites, Words::share)
                        .estimate("If shut", "If shut", WayIn::elsewhere, gain -> Words.gain(gain, 1))
                        .estimate(
                                "Without its zombies", "Without its zombies", WayIn::gone, gain -> Words.gain(gain, 1))
                        .leadingTo(row -> Optional.of(row.at))
                        .withBars(row -> row.bites.mean(), WayIn::isKiller))
                .withMap("", () -> map(SiegeLayer.TRAFFIC).team().svg())
                .noting(
                        "The last two columns are waves gained. If an entrance is shut, its zombies use the others. Entrances that share a doorway are also judged together.")
                .showing(SiegeLayer.TRAFFIC.layer().key());
    }

    Table<Doors.Door> entrances() {
        return new Table<>("entrances", review.doors().all())
                .json("entrance", Doors.Door::entrance)
                .json(door -> new ScenarioWriter(review.room()).entrance(door.entrance()))
                .json(door -> gains(door.biteShare(), door.gainElsewhere(), door.gainGone()));
    }

    Table<Doors.Way> ways() {
        return new Table<>("ways", review.doors().ways())
                .json("entrances", Doors.Way::entrances)
                .json("doorway", way -> way.doorway().cells())
                .json("name", way -> ReviewAnswers.nameOf(review.room(), way.doorway()))
                .json(way -> gains(way.biteShare(), way.gainElsewhere(), way.gainGone()));
    }

    private static Json.Members gains(Estimate bites, Optional<Estimate> elsewhere, Optional<Estimate> gone) {
        return Fields.estimate("biteShare", bites)
                .withAll(Fields.estimate("gainElsewhere", "gainElsewhere", elsewhere))
                .withAll(Fields.estimate("gainGone", "gainGone", gone));
    }

    Section sizes() {
        return new Section(
                        "Team size",
                        Stream.of(
                                        review.teamSizes().get(0),
                                        review.teamSizes()
                                                .get(review.teamSizes().size() - 1))
                                .distinct()
                                .map(team ->
                                        Figures.count(team.size(), "player") + ": " + SiegeNotes.inBrief(team.held()))
                                .collect(Collectors.joining(", ", "", " waves")),
                        "Is it fair for one, two and four?",
                        ReviewAnswers.sizes(review))
                .with(withTeam(
                                new Table<>("teamSizes", review.teamSizes())
                                        .text("Team", team -> Figures.count(team.size(), "player"))
                                        .forPeople()
                                        .json("size", Review.TeamSize::size),
                                Review.TeamSize::cells,
                                Review.TeamSize::held,
                                team -> false)
                        .text("Wins", team -> Figures.percent(team.held().winRate()))
                        .bounded(team -> team.held().winRateEstimate().bound())
                        .forPeople()
                        .shownIf(isFinite())
                        .json("winRate", team -> isFinite() ? team.held().winRate() : Double.NaN)
                        .bounded(team -> team.held().winRateEstimate().bound()));
    }

    /** It has only maps, so only a page shows it. */
    private Section fight() {
        return new Section("", "", "Where is the fight?", "")
                .withMap("Where zombies die", () -> map(SiegeLayer.KILLS).team().svg())
                .withMap("Where the team is hurt", () -> map(SiegeLayer.DAMAGE).svg());
    }

    private PaperMap map(SiegeLayer layer) {
        double most = compared.stream()
                .mapToDouble(each -> Summary.of(layer.in(each.maps())).max())
                .max()
                .orElseThrow();
        return new PaperMap(review.manned(), layer.layer().meaning(), true)
                .layer(
                        layer.in(review.maps()),
                        most > 0 ? most : 1,
                        layer.layer().unitIn(review.manned()).label());
    }
}
