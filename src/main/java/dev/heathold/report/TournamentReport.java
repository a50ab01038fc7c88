package dev.heathold.report;

import dev.heathold.analysis.Contestant;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Tournament;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.render.GainChart;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.List;

/** Each contestant's gain over the first, room by room and as a mean. */
public record TournamentReport(Tournament tournament) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG);

    /** With more bars than this, a chart shows only the means. */
    private static final int MAX_BARS = 240;

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> text();
            case CSV -> matches(true).asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> Results.png(() -> chart().picture("Tournament", caption()));
            default -> throw Results.unsupported(format);
        };
    }

    private String baseline() {
        return tournament.contestants().get(0).name();
    }

    public String caption() {
        Sampling sampling = tournament.sampling();
        return "Gains over " + baseline() + " on the same " + Figures.count(sampling.runs(), "seed") + ", from "
                + sampling.seed() + (sampling.runs() > 1 ? ", with 95% intervals." : ".");
    }

    private boolean hasRules() {
        return tournament.arenas().stream().anyMatch(arena -> !arena.rules().isEmpty());
    }

    private boolean hasMeans() {
        return tournament.standings().size() < tournament.matches().size();
    }

    private Content text() {
        Content rooms = Results.lines(caption(), "").then(matches(false).asText());
        if (!hasMeans()) {
            return rooms;
        }
        Table<Tournament.Standing> means = new Table<>(tournament.standings());
        if (hasRules()) {
            means.text("rules", Tournament.Standing::rules);
        }
        means.text("tactic", standing -> standing.contestant().name())
                .number("waves", 2, Tournament.Standing::waves)
                .estimate("ratio", "ratio", 2, Tournament.Standing::ratio)
                .number("timeouts", 0, standing -> standing.timeouts().count())
                .number("worst", 2, standing -> standing.worst().ratio().mean())
                .text(
                        "worstRoom",
                        standing -> standing.contestant()
                                        .equals(tournament.contestants().get(0))
                                ? ""
                                : standing.worst().arena().room());
        return rooms.then(Results.lines("", "Means of the rooms:")).then(means.asText());
    }

    private Table<Tournament.Match> matches(boolean whole) {
        Table<Tournament.Match> table = new Table<>(tournament.matches())
                .text("room", match -> match.arena().room());
        if (whole || hasRules()) {
            table.text("rules", match -> match.arena().rules());
        }
        table.text("tactic", match -> match.contestant().name())
                .number("waves", 2, match -> match.measure().waves().mean())
                .estimate("gain", "gain", 2, Tournament.Match::gain);
        if (whole) {
            table.estimate("ratio", "ratio", 2, Tournament.Match::ratio);
        } else {
            table.number("ratio", 2, match -> match.ratio().mean());
        }
        if (whole
                || tournament.arenas().stream()
                        .anyMatch(arena -> arena.scenario().get(Settings.WAVE_COUNT) > 0)) {
            table.number("winRate", 2, match -> match.measure().winRate());
        }
        return table.number("timeouts", 0, match -> match.measure().timeouts())
                .number("illegal", 0, Tournament.Match::illegalOrders);
    }

    private Json json() {
        return Json.object()
                .with("baseline", baseline())
                .with("seed", Json.ofWhole(tournament.sampling().seed()))
                .with("runs", tournament.sampling().runs())
                .with("timeouts", Json.ofWhole(tournament.timeouts().count()))
                .with(
                        "standings",
                        Json.array(
                                tournament.standings(),
                                standing -> Json.object()
                                        .with("rules", standing.rules())
                                        .with("tactic", standing.contestant().name())
                                        .with("meanWaves", standing.waves())
                                        .withAll(gains(standing.gain(), standing.ratio()))
                                        .with(
                                                "worstRoom",
                                                standing.worst().arena().room())
                                        .with(
                                                "worstRatio",
                                                standing.worst().ratio().mean())
                                        .with(
                                                "timeouts",
                                                Json.ofWhole(standing.timeouts().count()))))
                .with(
                        "matches",
                        Json.array(
                                tournament.matches(),
                                match -> Json.object()
                                        .with("room", match.arena().room())
                                        .with("rules", match.arena().rules())
                                        .with("tactic", match.contestant().name())
                                        .withAll(Results.held(match.measure()))
                                        .with("winRate", match.measure().winRate())
                                        .withAll(gains(match.gain(), match.ratio()))
                                        .with("illegal", Json.ofWhole(match.illegalOrders()))))
                .with(
                        "arenas",
                        Json.array(
                                tournament.arenas(),
                                arena -> Json.object()
                                        .with("room", arena.room())
                                        .with("rules", arena.rules())
                                        .with("defenders", new ScenarioWriter(arena.scenario()).defenders())
                                        .withAll(Results.origin(arena.scenario()))));
    }

    private static Json.Members gains(Estimate gain, Estimate ratio) {
        return Json.object()
                .with("gain", gain.mean())
                .with("gainCi95", Json.numbers(gain.low(), gain.high()))
                .with("ratio", ratio.mean())
                .with("ratioCi95", Json.numbers(ratio.low(), ratio.high()));
    }

    public GainChart chart() {
        List<GainChart.Group> groups = new ArrayList<>();
        int count = tournament.contestants().size();
        List<Tournament.Standing> standings = tournament.standings();
        for (int first = 0; first < standings.size() && hasMeans(); first += count) {
            groups.add(new GainChart.Group(
                    under("Mean of the rooms", standings.get(first).rules()),
                    standings.subList(first + 1, first + count).stream()
                            .map(one -> bar(
                                    one.contestant(),
                                    one.ratio(),
                                    one.timeouts().count()))
                            .toList()));
        }
        List<Tournament.Match> matches = tournament.matches();
        for (int first = 0; first < matches.size() && (!hasMeans() || matches.size() <= MAX_BARS); first += count) {
            Tournament.Match base = matches.get(first);
            groups.add(new GainChart.Group(
                    under(base.arena().room(), base.arena().rules()) + ", where " + baseline() + " holds "
                            + Figures.fixed(base.measure().waves().mean(), 1) + " waves",
                    matches.subList(first + 1, first + count).stream()
                            .map(one -> bar(
                                    one.contestant(), one.ratio(), one.measure().timeouts()))
                            .toList()));
        }
        return new GainChart("Waves held, over " + baseline(), groups);
    }

    private static String under(String room, String rules) {
        return rules.isEmpty() ? room : room + " under " + rules;
    }

    private static GainChart.Bar bar(Contestant contestant, Estimate ratio, long timeouts) {
        return new GainChart.Bar(
                contestant.name(),
                new Estimate(100 * (ratio.mean() - 1), 100 * (ratio.low() - 1), 100 * (ratio.high() - 1)),
                timeouts == 0 ? "" : ", " + Figures.count(timeouts, "time-out"));
    }
}
