package dev.heathold.analysis.sieges;

import dev.heathold.analysis.Contestant;
import dev.heathold.analysis.Tournament;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.places.Manning;
import dev.heathold.bots.NamedBot;
import dev.heathold.render.Axis;
import dev.heathold.render.Figures;
import dev.heathold.render.Marks;
import dev.heathold.render.Plot;
import dev.heathold.report.Fields;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.words.Spelling;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each contestant's gain over the first, room by room and as a mean. */
public final class TournamentExperiment implements Experiment {
    /** With more bars than this, a chart shows only the means. */
    private static final int MAX_BARS = 240;

    public static final Parameter<List<String>> TACTICS = Parameter.several(
                    "tactics",
                    "TACTIC",
                    Parameter.Arity.LIST,
                    "Some of hold, fallback, focus, kite, squad, planner, train and FILE.java; by default, the first five. Each bot joins them.",
                    String::strip)
            .offering(Parameter.Control.CHOICES, Settings.TACTIC.range().choices())
            .byDefault(Parameter.keysOf(Tournament.USUAL_TACTICS))
            .inEditor("Who plays");

    /** One line of the chart: a bar, or with no colour the heading that stands for the first contestant. */
    private record Slot(String label, Estimate percent, int colour) {
        static Slot of(int contestant, String name, String heading, Estimate ratio) {
            return new Slot(
                    contestant == 0 ? heading : name,
                    Words.scaled(ratio, 100, -100),
                    contestant == 0 ? 0 : Plot.colourAt(contestant - 1));
        }
    }

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Tournament",
                        "Play tactics and bots over rooms and rule sets on the same seeds, and give each one's gain over the first.")
                .taking(TACTICS)
                .besiegingATeam(Parameters.RUNS)
                .of(Declaration.Rooms.SEVERAL)
                .that(Declaration.Trait.COMPARES_PLAYERS, Declaration.Trait.REPLAYS)
                .on(Declaration.Page.RESEARCH, "Tournament of tactics")
                .asIn(
                        "office --tactics hold,kite,squad --rules horde",
                        "a.json b.json --tactics hold,Mine.java --rules horde,rounds -o gains.png");
    }

    @Override
    public Result run(Request request) {
        List<String> names = request.get(TACTICS).stream().distinct().toList();
        List<Contestant> contestants = Stream.concat(
                        names.stream().map(name -> contestant(name, names, request.host)),
                        request.host.bots().stream().map(Contestant::of))
                .toList();
        if (contestants.size() < 2) {
            throw new WrongCall("a tournament needs two tactics or more, as in --tactics hold,squad");
        }
        Tournament tournament = Tournament.play(
                request.rooms.stream()
                        .map(room -> request.in(room, () -> arena(room, request)))
                        .toList(),
                contestants,
                request.sampling(),
                request.workers);
        String baseline = contestants.get(0).name();
        boolean hasMeans = tournament.standings().size() < tournament.matches().size();
        boolean hasRules = request.rooms.stream().anyMatch(room -> !room.rules().isEmpty());
        Result result = new Result("", request.room().scenario())
                .ofSeveralRooms("Tournament")
                .say("Gains over " + baseline + " on the same "
                        + Figures.count(request.sampling().runs(), "seed") + ", from "
                        + request.sampling().seed() + (request.sampling().runs() > 1 ? ", with 95% intervals." : "."));
        SiegeNotes.cutShort(
                result.put("baseline", baseline).put(SiegeNotes.seeds(request.sampling())), tournament.timeouts());
        request.conditions(
                result,
                tournament.arenas().stream().map(Tournament.Arena::scenario).toList(),
                List.of(Settings.TACTIC.key()));
        result.table(new Table<>("matches", tournament.matches())
                .text("room", match -> match.arena().room())
                .notOnCard()
                .text("rules", match -> match.arena().rules())
                .shownIf(hasRules)
                .text("tactic", match -> match.contestant().name())
                .measure(Tournament.Match::measure)
                .text("waves", match -> match.measure().waves().mean())
                .only(Table.Reader.CSV)
                .estimate("gain", "gain", Tournament.Match::gain, gain -> Words.gain(gain, 2))
                .notOnCard()
                .estimate("ratio", "ratio", Tournament.Match::ratio, ratio -> Words.figure(ratio, 2))
                .winRate(Tournament.Match::measure)
                .notOnCard()
                .shownIf(tournament.arenas().stream()
                        .anyMatch(arena -> arena.scenario().get(Settings.WAVE_COUNT) > 0))
                .number("illegal", 0, Tournament.Match::illegalOrders)
                .shownIf(tournament.matches().stream().anyMatch(match -> match.illegalOrders() > 0)));
        result.table(new Table<>("standings", tournament.standings())
                .showing(hasMeans ? tournament.standings() : List.of())
                .text("rules", Tournament.Standing::rules)
                .shownIf(hasRules)
                .text("tactic", standing -> standing.contestant().name())
                .headed("Means of the rooms")
                .number("meanWaves", 2, Tournament.Standing::waves)
                .bounded(standing -> SiegeNotes.boundOf(standing.timeouts(), Estimate.Bound.AT_LEAST))
                .headed("waves")
                .estimate("gain", "gain", Tournament.Standing::gain, Estimate::toString)
                .forPrograms()
                .estimate("ratio", "ratio", Tournament.Standing::ratio, ratio -> Words.figure(ratio, 2))
                .number("worstRatio", 2, standing -> standing.worst().ratio().mean())
                .bounded(standing -> standing.worst().ratio().bound())
                .text("worstRoom", standing -> standing.worst().arena().room())
                .json("timeouts", standing -> standing.timeouts().count()));
        for (Tournament.Match match : tournament.matches()) {
            Result.Match played = new Result.Match(
                    Stream.of(
                                    match.contestant().name(),
                                    request.rooms.size() > 1 ? match.arena().room() : "",
                                    match.arena().rules())
                            .filter(word -> !word.isEmpty())
                            .collect(Collectors.joining(", ")),
                    match.contestant().playing(match.arena().scenario()),
                    match.contestant().bot(),
                    request.sampling().seed(),
                    request.sampling().runs());
            result.matches.add(played);
            if (match.illegalOrders() > 0) {
                result.say(played.label() + ": " + Refusals.inWords(played, match.illegalOrders(), request.workers));
            }
        }
        result.chart = Optional.of(chart(tournament, hasMeans));
        return result.put(new Table<>("arenas", tournament.arenas())
                .json("room", Tournament.Arena::room)
                .json("rules", Tournament.Arena::rules)
                .json(arena -> Fields.defenders(arena.scenario()))
                .json(arena -> Fields.origin(arena.scenario())));
    }

    private static Contestant contestant(String name, List<String> all, Host host) {
        if (name.contains(".")) {
            NamedBot bot = host.compile(name);
            return Contestant.of(
                    all.stream().filter(other -> other.endsWith(bot.name())).count() > 1
                            ? new NamedBot(name, bot)
                            : bot);
        } else if (!TACTICS.choices.contains(name.toLowerCase(Locale.ROOT))) {
            throw new WrongCall("--tactics: there is no tactic \"" + name + "\". Did you mean "
                    + Spelling.nearest(name, TACTICS.choices) + "?");
        }
        return Contestant.of(Settings.TACTIC.parse(name).value());
    }

    private static Tournament.Arena arena(Request.Room room, Request request) {
        Tournament.Arena arena = new Tournament.Arena(room.name(), room.rules(), room.scenario());
        if (request.get(Parameters.REFINE) || !Manning.keepsTeam(room.scenario(), request.size())) {
            arena = arena.withTeam(request.size(), Manning.searchFor(request.effort()), request.workers);
            request.notingTeam(room, room.analysis().then(arena.scenario()));
        }
        var unused = request.reachable(room, room.analysis().then(arena.scenario()));
        return arena;
    }

    private static Plot chart(Tournament tournament, boolean hasMeans) {
        List<Slot> slots = new ArrayList<>();
        List<Contestant> contestants = tournament.contestants();
        BinaryOperator<String> under = (room, rules) -> rules.isEmpty() ? room : room + " under " + rules;
        tournament.standings().stream()
                .filter(standing -> hasMeans)
                .forEach(standing -> slots.add(Slot.of(
                        contestants.indexOf(standing.contestant()),
                        standing.contestant().name(),
                        under.apply("Mean of the rooms", standing.rules()),
                        standing.ratio())));
        tournament.matches().stream()
                .filter(match -> !hasMeans || tournament.matches().size() <= MAX_BARS)
                .forEach(match -> slots.add(Slot.of(
                        contestants.indexOf(match.contestant()),
                        match.contestant().name(),
                        under.apply(match.arena().room(), match.arena().rules()) + ", from "
                                + Words.waves(match.measure()),
                        match.ratio())));
        return new Plot(
                Axis.covering(
                        "Waves held, over " + contestants.get(0).name(),
                        "%",
                        slots.stream()
                                .flatMapToDouble(slot -> DoubleStream.of(0, slot.percent.low(), slot.percent.high()))),
                Axis.ofLabels(
                                "",
                                slots.stream()
                                        .map(slot -> slot.colour == 0
                                                ? ""
                                                : slot.label + "  " + Words.percent(slot.percent, 100))
                                        .toList())
                        .reversed(),
                IntStream.range(0, slots.size())
                        .mapToObj(index -> slots.get(index).colour == 0
                                ? Marks.heading(index, slots.get(index).label)
                                : Marks.bar(index, slots.get(index).percent, slots.get(index).colour))
                        .toList());
    }
}
