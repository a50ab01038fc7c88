package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Contestant;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Tournament;
import dev.heathold.editor.state.Value;
import dev.heathold.files.RuleFile;
import dev.heathold.render.Figures;
import dev.heathold.report.SiegeWords;
import dev.heathold.report.TournamentReport;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Tactic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Who plays in the editor's tournament, and under which rules. The chosen bot always does. */
public final class TournamentChoice {
    public final Value<Set<Tactic>> tactics = new Value<>(Set.copyOf(Tournament.USUAL_TACTICS));

    /** Bundled rule sets, by name. With none, the room's own rules are played. */
    public final Value<Set<String>> ruleSets = new Value<>(Set.of());

    private final Experiments experiments;
    private final Rooms rooms;
    private final BotChoice bots;
    private final RoomFile file;

    TournamentChoice(Experiments experiments, Rooms rooms, BotChoice bots, RoomFile file) {
        this.experiments = experiments;
        this.rooms = rooms;
        this.bots = bots;
        this.file = file;
    }

    public void play() {
        Analysis now = rooms.now.get();
        String name = file.path.get().map(Path::toString).orElse(file.title());
        List<Contestant> contestants = Stream.concat(
                        Stream.of(Tactic.values())
                                .filter(tactics.get()::contains)
                                .map(Contestant::of),
                        bots.bot.get().stream().map(Contestant::of))
                .toList();
        List<String> games =
                RuleFile.BUNDLED.stream().filter(ruleSets.get()::contains).toList();
        OptionalInt size = OptionalInt.of(experiments.teamSize.get());
        Sampling sampling = experiments.sampling(Sampling.ALL_CELLS);
        experiments.start(
                "Tournament",
                now,
                0,
                workers -> {
                    if (contestants.size() < 2) {
                        throw new IllegalArgumentException(
                                "a tournament needs two tactics or more. Tick them under Who plays");
                    }
                    List<Tournament.Arena> arenas = (games.isEmpty()
                                    ? Stream.of(new Tournament.Arena(name, "", now.scenario()))
                                    : games.stream()
                                            .map(game -> new Tournament.Arena(
                                                    name,
                                                    game,
                                                    RuleFile.bundled(game).applyTo(now.scenario()))))
                            .map(arena -> arena.scenario().defenders().isEmpty()
                                    ? arena.withTeam(size, Optional.empty(), workers)
                                    : arena)
                            .toList();
                    return card(now.scenario(), Tournament.play(arenas, contestants, sampling, workers));
                },
                experiments::add);
    }

    private static ResultCard card(Scenario room, Tournament tournament) {
        TournamentReport report = new TournamentReport(tournament);
        List<String> lines = new ArrayList<>(List.of(report.caption()));
        SiegeWords.warning(tournament.timeouts(), tournament.arenas().get(0).scenario())
                .ifPresent(warning -> lines.add(Figures.sentence(warning)));
        if (room.defenders().isEmpty()) {
            lines.add("There is no defender, so a team of "
                    + tournament.arenas().get(0).scenario().defenders().size() + " was placed.");
        }
        List<ResultCard.Line> table =
                new ArrayList<>(List.of(ResultCard.Line.of(null, "Tactic", "Waves", "Gain", "Ratio")));
        for (Tournament.Match match : tournament.matches()) {
            String waves = Figures.fixed(match.measure().waves().mean(), 2);
            if (match.contestant().equals(tournament.contestants().get(0))) {
                String rules = match.arena().rules();
                table.add(ResultCard.Line.of(
                        null, match.contestant().name(), waves, rules.isEmpty() ? "" : "under " + rules, ""));
            } else {
                table.add(ResultCard.Line.of(
                        null,
                        match.contestant().name(),
                        waves,
                        Figures.signed(match.gain().mean(), 2) + " ± "
                                + Figures.fixed(
                                        match.gain().high() - match.gain().mean(), 2),
                        Figures.fixed(match.ratio().mean(), 2)));
            }
            if (match.illegalOrders() > 0) {
                lines.add(match.contestant().name() + " gave " + Figures.count(match.illegalOrders(), "illegal order")
                        + ".");
            }
        }
        return new ResultCard(
                "Tournament",
                room,
                lines,
                table,
                List.of(new Exports.Export(
                        "The tournament", "tournament", TournamentReport.FORMATS, (workers, log) -> report)));
    }
}
