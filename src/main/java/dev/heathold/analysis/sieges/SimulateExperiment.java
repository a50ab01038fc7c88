package dev.heathold.analysis.sieges;

import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.render.Film;
import dev.heathold.render.SiegeCaption;
import dev.heathold.report.EventLog;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Gif;
import dev.heathold.report.Result;
import dev.heathold.report.RoomDifferences;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Tally;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a batch of sieges goes. As a GIF, it is a film of the first run. */
public final class SimulateExperiment implements Experiment {
    private static final int BREACHES_LISTED = 3;

    /** These are shown even when nobody has any, and the editor's card has no others. */
    private static final List<Tally> ALWAYS = List.of(Tally.SHOTS, Tally.KILLS, Tally.WOUNDS);

    private static final Parameter<Optional<Path>> EVENTS = Parameter.optional(
            "events", "FILE", "Also write every event of every run to this file, as JSON lines.", Path::of);

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Sieges",
                        "Besiege a room, and say how many waves its defenders hold. A room before a change is besieged on the same seeds.")
                .besiegingATeam(Parameters.SIEGE_RUNS)
                .taking(EVENTS)
                .of(Declaration.Rooms.PAIR)
                .that(Declaration.Trait.PLAYS_A_BOT, Declaration.Trait.REPLAYS)
                .alsoWriting(Format.GIF, Format.JSONL)
                .on(Declaration.Page.RESEARCH, "Sieges in detail")
                .asIn("two-entrances --runs 1000", "room.json --set simulation.chase=heat -o siege.gif");
    }

    @Override
    public Result run(Request request) {
        Optional<Consumer<Content>> log = request.get(EVENTS).map(file -> request.host.beside("--events", file));
        List<Batch> batches = request.rooms.stream()
                .map(room ->
                        request.rooms.size() > 1 ? request.reachable(room, request.manned(room)) : request.manned(room))
                .map(room -> room.besiege(request.sampling(), request.workers))
                .toList();
        Batch batch = batches.get(batches.size() - 1);
        Scenario room = batch.scenario();
        Result result = new Result("sieges", room);
        Optional<Batch> before = Optional.of(batches.get(0)).filter(first -> batches.size() > 1);
        result.figures.add(SiegeNotes.figure(
                batch.measure(),
                room,
                Conditions.teamOf(Lineup.fightersOf(room).size()),
                before.map(old -> SiegeNotes.inBrief(old.measure())).orElse("")));
        result.sieges = Optional.of(new Result.Sieges(room, Runs.of(batch)));
        before.ifPresent(old -> {
            result.say(differenceInWords("Now minus before", old, batch))
                    .say("Before, it held " + Words.held(old.measure(), old.scenario()) + ".")
                    .put("difference", difference(old, batch))
                    .put("before", overview(old));
            RoomDifferences.inBrief(
                            request.rooms.get(0).scenario(), request.room().scenario())
                    .ifPresent(result::say);
        });
        describe(batch, result);
        Result.Match played = new Result.Match(
                batch.botName().orElse(room.get(Settings.TACTIC).key()),
                room,
                batch.namedBot(),
                request.sampling().seed(),
                batch.runs().size());
        result.matches.add(played);
        long illegal = IntStream.range(0, room.defenders().size())
                .mapToLong(defender -> batch.total(defender, Tally.ILLEGAL))
                .sum();
        if (illegal > 0) {
            result.say(Refusals.inWords(played, illegal, request.workers));
        }
        request.conditions(result, batches.stream().map(Batch::scenario).toList(), List.of());
        SiegeNotes.cutShort(
                        result, Timeouts.of(batches.stream().map(Batch::measure).toList()))
                .put(overview(batch));
        batch.botName().ifPresent(name -> result.put("bot", name));
        log.ifPresent(events -> events.accept(new EventLog(batch, request.workers).content()));
        return result.table(totals(batch))
                .put(
                        "breaches",
                        Json.array(
                                commonest(batch, breach -> json(breach)),
                                count -> count.getKey().with("runs", count.getValue())))
                .put(runs(batch))
                .writes(Format.JSONL, () -> new EventLog(batch, request.workers).content())
                .writes(
                        Format.GIF,
                        () -> Gif.of(new Film(batch, titleOfFilm(batch), request.workers), request.workers));
    }

    private static void describe(Batch batch, Result result) {
        Scenario room = batch.scenario();
        Measure held = batch.measure();
        long first = batch.runs().get(0).seed();
        result.say("Held " + Words.held(held, room) + ", in " + Figures.count(held.runs(), "siege") + " from seed "
                + first + ".");
        if (room.get(Settings.WAVE_COUNT) > 0) {
            result.say("Won " + Words.bound(held.waves()) + Figures.percent(held.winRate()) + " of sieges of "
                    + Figures.count(room.get(Settings.WAVE_COUNT), "wave") + ".");
        }
        result.say(Stream.of(Outcome.values())
                .filter(outcome -> batch.count(outcome) > 0)
                .map(outcome -> batch.count(outcome) + " " + SiegeCaption.outcome(outcome))
                .collect(Collectors.joining(
                        ", ", "Outcomes: ", ", with " + Figures.fixed(meanKills(batch), 1) + " kills a run.")));
        if (batch.count(Outcome.UNREACHABLE) > 0) {
            result.say("No entrance reaches a defender, so no tick was played.");
        }
        addCounts(
                result,
                "The line broke at ",
                commonest(batch, breach -> breach.at() + ", " + room.defenderLabel(breach.defender())));
        addCounts(result, "It was broken by ", commonest(batch, breach -> room.entranceLabel(breach.entrance())));
    }

    private static void addCounts(Result result, String opening, List<Map.Entry<String, Integer>> counts) {
        if (!counts.isEmpty()) {
            result.say(counts.stream()
                    .limit(BREACHES_LISTED)
                    .map(count -> count.getKey() + ", in " + Figures.count(count.getValue(), "run"))
                    .collect(Collectors.joining("; ", opening, ".")));
        }
    }

    /** Counts the runs by something about where the line first broke, the commonest first. */
    private static <T> List<Map.Entry<T, Integer>> commonest(
            Batch batch, Function<dev.heathold.sim.Result.Breach, T> traitOf) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        batch.runs()
                .forEach(run -> run.breach().ifPresent(breach -> counts.merge(traitOf.apply(breach), 1, Integer::sum)));
        return counts.entrySet().stream()
                .sorted(Comparator.comparingInt(count -> -count.getValue()))
                .toList();
    }

    private static double meanKills(Batch batch) {
        return batch.runs().stream().mapToLong(run -> run.kills()).average().orElseThrow();
    }

    /** People get the means of a run, and JSON the sums over all runs. */
    private static Table<Integer> totals(Batch batch) {
        List<Integer> defenders =
                IntStream.range(0, batch.scenario().defenders().size()).boxed().toList();
        Table<Integer> table = new Table<>("totals", defenders)
                .leadingTo(defender ->
                        Optional.of(batch.scenario().defenders().get(defender).at()))
                .text("In a run", batch.scenario()::defenderLabel)
                .forPeople()
                .json("defender", defender -> defender);
        for (Tally tally : Tally.values()) {
            table.json(tally.key(), defender -> batch.total(defender, tally))
                    .number(
                            tally.key(),
                            1,
                            defender -> (double) batch.total(defender, tally)
                                    / batch.runs().size())
                    .forPeople();
            if (!ALWAYS.contains(tally)) {
                table.notOnCard().shownIf(defenders.stream().anyMatch(defender -> batch.total(defender, tally) > 0));
            }
        }
        return table;
    }

    private static Table<dev.heathold.sim.Result> runs(Batch batch) {
        long first = batch.runs().get(0).seed();
        return new Table<>("runs", batch.runs())
                .text("seed", run -> run.seed())
                .text("outcome", run -> run.outcome())
                .text("waves", run -> batch.wavesOf((int) (run.seed() - first)))
                .text("held", run -> run.held())
                .text("ticks", run -> run.ticks())
                .text("kills", run -> run.kills())
                .text("firstFall", run -> run.breach().map(breach -> breach.tick()))
                .text("firstBite", run -> run.firstBite().stream().boxed().findFirst())
                .text("breachX", run -> run.breach().map(breach -> breach.at().x()))
                .only(Table.Reader.CSV)
                .text("breachY", run -> run.breach().map(breach -> breach.at().y()))
                .only(Table.Reader.CSV)
                .text("breachEntrance", run -> run.breach().map(breach -> breach.entrance()))
                .only(Table.Reader.CSV)
                .json("breach", run -> run.breach().map(SimulateExperiment::json));
    }

    private static Json.Members json(dev.heathold.sim.Result.Breach breach) {
        return Json.object()
                .with("x", breach.at().x())
                .with("y", breach.at().y())
                .with("defender", breach.defender())
                .with("entrance", breach.entrance());
    }

    public static Json.Members overview(Batch batch) {
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        Stream.of(Outcome.values()).forEach(outcome -> outcomes.put(outcome, batch.count(outcome)));
        return Fields.measure(batch.measure())
                .withAll(Fields.estimate("winRate", batch.measure().winRateEstimate()))
                .with("outcomes", outcomes)
                .with("meanKills", meanKills(batch))
                .withAll(Fields.defenders(batch.scenario()));
    }

    public static Json.Members difference(Batch first, Batch second) {
        Runs runs = Runs.of(second);
        return Fields.held(runs.wavesOver(Runs.of(first)), runs.ticksOver(Runs.of(first)))
                .with("seed", runs.firstSeed())
                .with("runs", runs.count());
    }

    public static String differenceInWords(String which, Batch first, Batch second) {
        return which + ", on the same " + Figures.count(first.runs().size(), "seed") + ": "
                + Words.judged(second.wavesOver(first)) + ".";
    }

    private static String titleOfFilm(Batch batch) {
        Scenario room = batch.scenario();
        Tactic tactic = room.get(Settings.TACTIC);
        return Words.title(
                room,
                batch.botName().map(name -> name + ", ").orElse(tactic == Tactic.HOLD ? "" : tactic.key() + ", ")
                        + room.get(Settings.CHASE).key() + " chase, seed "
                        + batch.runs().get(0).seed());
    }
}
