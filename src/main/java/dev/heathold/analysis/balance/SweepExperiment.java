package dev.heathold.analysis.balance;

import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.sim.Estimate;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sweep's rows, or one shard's, and how much each key matters. */
public final class SweepExperiment implements Experiment {
    public static final Parameter<List<Variation>> VARY = Parameter.several(
                    "vary",
                    "KEY=VALUES",
                    Parameter.Arity.REPEATED,
                    "Any key of --set, or tactic, or size, with A,B,C or LO..HI:STEP. Repeatable.",
                    Variation::parse)
            .required()
            .inEditor(Parameter.Control.SETTING, "Vary");
    private static final Parameter<String> SHARD =
            Parameter.value("shard", "I/N", "1/1", "Play only part I of N, counted from 1", word -> {
                if (!word.matches("\\d{1,9}/\\d{1,9}")) {
                    throw new WrongCall("--shard must be I/N, such as 2/8, not " + word);
                }
                return word;
            });
    private static final Parameter<List<Path>> JOURNALS = Parameter.several(
            "journal",
            "FILE",
            Parameter.Arity.REPEATED,
            "Keep finished rows here, and don't play those that it has. Repeat it to join shards.",
            Path::of);

    /** A sweep, the points that are asked for, and the rows that its journals have already. */
    private record Plan(Sweep sweep, List<Integer> points, List<SweepJournal> journals, Map<Integer, Sweep.Row> rows) {
        List<Integer> missing() {
            return points.stream().filter(point -> !rows.containsKey(point)).toList();
        }
    }

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Sweep",
                        "Play every combination of some values on the same seeds, and rank the keys by how much they matter.")
                .taking(VARY, SHARD, JOURNALS)
                .besiegingATeam(Parameters.RUNS)
                .of(Declaration.Rooms.SEVERAL)
                .that(Declaration.Trait.PLAYS_A_BOT)
                .on(Declaration.Page.RESEARCH, "Chart the waves held")
                .asIn(
                        "office --size 3 --vary simulation.zombie.speed=0.2..1:0.1",
                        "room.json --vary size=1..4 --vary tactic=hold,kite,squad -o sweep.png");
    }

    private static Plan plan(Request request) {
        request.get(JOURNALS).forEach(journal -> {
            var unused = request.host.beside("--journal", journal);
        });
        List<Variation> variations = request.get(VARY);
        List<Sweep.Room> rooms = request.rooms.stream()
                .map(room -> new Sweep.Room(room.name(), SweepChart.mannedFor(variations, room, request)))
                .toList();
        Sweep sweep =
                WrongCall.unless("--vary", () -> Sweep.of(rooms, variations, request.sampling(), request.workers));
        String[] shard = request.get(SHARD).split("/", -1);
        List<Integer> points =
                WrongCall.unless("--shard", () -> sweep.shard(Integer.parseInt(shard[0]), Integer.parseInt(shard[1])));
        if (request.host.format().filter(Format.PNG::equals).isPresent() && points.size() < sweep.size()) {
            throw new WrongCall(
                    "a picture needs the whole sweep. Give each shard a --journal, and then name them all in one call without --shard.");
        }
        // A journal that nobody asked for lasts only until the result is safe.
        Stream<Path> files = request.isGiven(JOURNALS)
                ? request.get(JOURNALS).stream()
                : request.host.output().stream().map(file -> file.resolveSibling(file.getFileName() + ".journal"));
        Plan plan = new Plan(
                sweep,
                points,
                files.map(file -> new SweepJournal(file, sweep, request.host.botIdentity()))
                        .toList(),
                new TreeMap<>());
        plan.journals.forEach(journal -> journal.read().forEach(row -> plan.rows.put(row.point(), row)));
        return plan;
    }

    @Override
    public Optional<Workload> workload(Request request) {
        Plan plan = request.once(Plan.class, () -> plan(request));
        return Optional.of(plan.sweep.workload(plan.missing()));
    }

    @Override
    public Result run(Request request) {
        Plan plan = request.once(Plan.class, () -> plan(request));
        Sweep sweep = plan.sweep;
        List<Sweep.Row> rows = play(plan, request);
        Result result = new Result("sweep", sweep.rooms().get(0));
        result.ofSeveralRooms(request.rooms.size() > 1 ? "Sweep" : result.title)
                .say((rows.size() < sweep.size() ? rows.size() + " of " : "") + Figures.count(sweep.size(), "point")
                        + ", each on the same " + Figures.count(sweep.sampling().runs(), "seed") + " from "
                        + sweep.sampling().seed() + ".");
        request.conditions(
                result,
                sweep.rooms(),
                sweep.variations().stream()
                        .map(key -> VariedKeys.inFull(key.key()))
                        .toList());
        List<Sweep.Influence> influences = sweep.influences(rows);
        Timeouts timeouts = Timeouts.of(rows.stream().map(Sweep.Row::measure).toList());
        Estimate.Bound ofSwing = SiegeNotes.boundOf(timeouts, Estimate.Bound.UNKNOWN);
        influences.stream()
                .filter(influence -> influences.size() > 1)
                .forEach(influence ->
                        result.say(request.host.nameOf(influence.variation().key()) + " moves the result by "
                                + Words.bound(ofSwing) + Figures.fixed(influence.swing(), 2) + " waves, and explains "
                                + Words.bound(ofSwing) + Figures.percent(influence.share()) + " of its variance."));
        SweepChart.warnOfUselessKeys(sweep.variations(), sweep.rooms(), result);
        SiegeNotes.cutShort(result.put("points", sweep.size()).put(SiegeNotes.seeds(sweep.sampling())), timeouts);
        Table<Sweep.Row> table =
                new Table<>("rows", rows).text("file", row -> sweep.roomNames().get(sweep.roomAt(row.point())));
        if (request.rooms.size() == 1) {
            table.only(Table.Reader.JSON);
        }
        IntStream.range(0, sweep.variations().size())
                .forEach(key -> table.text(
                        sweep.variations().get(key).key(),
                        row -> SweepChart.typed(sweep.valuesAt(row.point()).get(key))));
        if (!influences.isEmpty()) {
            SweepChart.add(sweep, rows, request.host::nameOf, result);
        }
        result.onSaved = () -> plan.journals.stream()
                .filter(journal -> !request.isGiven(JOURNALS))
                .forEach(SweepJournal::remove);
        return result.table(table.measure(Sweep.Row::measure)
                        .winRate(Sweep.Row::measure)
                        .shownIf(rows.stream().anyMatch(row -> row.measure().wins() > 0)))
                .put(new Table<>("keys", influences)
                        .json("key", influence -> influence.variation().key())
                        .json("swing", Sweep.Influence::swing)
                        .json("share", Sweep.Influence::share)
                        .json(influence -> Fields.bound("swing", ofSwing))
                        .json(influence -> Fields.bound("waves", SiegeNotes.boundOf(timeouts, Estimate.Bound.AT_LEAST)))
                        .json(
                                "values",
                                influence -> Json.array(influence.variation().values(), SweepChart::typed))
                        .json("meanWaves", Sweep.Influence::means))
                .put(new Table<>(
                                "files",
                                IntStream.range(0, request.rooms.size()).boxed().toList())
                        .json("file", sweep.roomNames()::get)
                        .json(room -> Fields.defenders(sweep.rooms().get(room)))
                        .json(room -> Fields.origin(sweep.rooms().get(room))));
    }

    /** Takes what rows the journals have, and plays the rest into the first. */
    private static List<Sweep.Row> play(Plan plan, Request request) {
        List<Integer> missing = plan.missing();
        if (missing.size() < plan.points.size()) {
            request.host.say("Resuming: " + (plan.points.size() - missing.size()) + " of "
                    + Figures.count(plan.points.size(), "point") + " came from the journal.");
        }
        Optional<SweepJournal> journal =
                plan.journals.stream().filter(first -> !missing.isEmpty()).findFirst();
        journal.ifPresent(first -> first.start(plan.rows.values()));
        plan.sweep.play(missing, request.workers, row -> {
            plan.rows.put(row.point(), row);
            journal.ifPresent(first -> first.add(row));
        });
        return plan.points.stream().map(plan.rows::get).toList();
    }
}
