package dev.heathold.editor.model;

import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Nerf;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.report.FortifyReport;
import dev.heathold.report.NerfReport;
import dev.heathold.report.SiegeWords;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Advice as the editor shows it.
 *
 * @param room the room that it was found for
 * @param notes what else is worth a line
 */
public record Proposal(
        Adviser.Topic topic,
        Scenario room,
        String headline,
        List<String> notes,
        List<Item> items,
        Exports.Export export) {
    /**
     * One thing to accept.
     *
     * @param effect its running effect, in a few letters
     * @param detail a line under it; may be empty
     * @param isNeeded whether the others count on it, so that it is taken with any of them
     */
    public record Item(
            String label,
            String effect,
            String detail,
            List<Ghost> ghosts,
            boolean isNeeded,
            UnaryOperator<Scenario> edit) {}

    static Proposal of(Scenario room, Fortification advice) {
        FortifyReport report = new FortifyReport(advice);
        List<Item> items = new ArrayList<>();
        List<Defender> team = advice.fortified().defenders();
        if (!team.equals(room.defenders())) {
            items.add(new Item(
                    room.defenders().isEmpty() ? "Place a team of " + team.size() : "Move the team",
                    advice.move()
                            .map(move -> FortifyReport.percent(advice.shareOf(move.gain())))
                            .orElse(""),
                    "",
                    team.stream()
                            .map(defender -> new Ghost(defender.at(), 0, Colours.DEFENDER, ""))
                            .toList(),
                    true,
                    old -> old.withTeam(team)));
        }
        for (Ghost ghost : report.ghosts()) {
            items.add(new Item(
                    ghost.number() + ". "
                            + Figures.capitalised(advice.supplies().material().key()) + " at " + ghost.cell(),
                    ghost.gain(),
                    "",
                    List.of(ghost),
                    false,
                    old -> advice.supplies().builtIn(old, List.of(ghost.cell()))));
        }
        List<String> notes = new ArrayList<>(report.ending().stream().toList());
        if (advice.cells().size() > 1) {
            notes.add("Each gain counts the cells above it.");
        } else if (advice.cells().isEmpty()) {
            notes.add("Try more cells, or another material: cover stops zombies, but not shots.");
        }
        return new Proposal(
                Adviser.Topic.FORTIFY,
                room,
                report.headline(),
                notes,
                items,
                new Exports.Export("The advice", "fortify", FortifyReport.FORMATS, (workers, log) -> report));
    }

    static Proposal of(Nerf nerf) {
        NerfReport report = new NerfReport(nerf);
        List<Item> items = new ArrayList<>();
        for (Nerf.Step step : nerf.edits()) {
            int number = items.size() + 1;
            items.add(new Item(
                    number + ". " + NerfReport.words(step.edit().kind()) + " at "
                            + step.edit().cells().get(0),
                    FortifyReport.percent(nerf.spotShare(step)),
                    "New best: " + NerfReport.placeOf(step.camps().best()) + ", "
                            + Figures.fixed(step.camps().best().held().waves().mean(), 1) + " waves.",
                    report.ghosts().stream()
                            .filter(ghost -> ghost.number() == number)
                            .toList(),
                    false,
                    step.edit()::applyTo));
        }
        List<String> notes = new ArrayList<>(List.of(report.outcome()));
        SiegeWords.warning(nerf.timeouts(), nerf.room()).map(Figures::sentence).ifPresent(notes::add);
        return new Proposal(
                Adviser.Topic.NERF,
                nerf.room(),
                report.spot(),
                notes,
                items,
                new Exports.Export("The edits", "nerf", NerfReport.FORMATS, (workers, log) -> report));
    }
}
