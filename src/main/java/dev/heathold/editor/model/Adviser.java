package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Manning;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.grid.Workers;
import dev.heathold.render.Ghost;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks for advice, and keeps track of which of it has been accepted. Undoing an accepted edit brings its ghost back. */
public final class Adviser {
    /** The kinds of advice, one of which is on show. */
    public enum Topic {
        FORTIFY,
        NERF,
        BALANCE
    }

    public final Value<Topic> topic = new Value<>(Topic.FORTIFY);

    public final Value<Material> material = new Value<>(Material.WALL);
    public final Value<Integer> budget = new Value<>(3);
    public final Value<Boolean> movesTeam = new Value<>(false);
    public final Value<Integer> edits = new Value<>(Nerf.Aim.DOMINANT.edits());
    public final Value<Boolean> addsEntrances = new Value<>(true);

    /** Whether the cell that was last clicked is to be weakened, in place of the best spot. */
    public final Value<Boolean> atClicked = new Value<>(false);

    public final Value<Optional<Proposal>> proposal = Value.empty();

    /** The proposal's items that aren't in the room yet. Empty while the room has been changed in another way. */
    public final Value<Optional<List<Proposal.Item>>> open = Value.empty();

    /** A room that the proposal leads to, and the items that it still lacks. */
    private record Stage(Scenario room, List<Proposal.Item> left) {}

    private final List<Stage> stages = new ArrayList<>();
    private final EditedRoom edited;
    private final Rooms rooms;
    private final Toolbox toolbox;
    private final CostlyJobs jobs;

    Adviser(EditedRoom edited, Rooms rooms, Toolbox toolbox, CostlyJobs jobs) {
        this.edited = edited;
        this.rooms = rooms;
        this.toolbox = toolbox;
        this.jobs = jobs;
        edited.room.onChange(this::follow);
        edited.onReplace(this::dismiss);
    }

    /** Keeps to the selection, if there is one. */
    public void fortify() {
        topic.set(Topic.FORTIFY);
        Analysis now = rooms.now.get();
        Supplies supplies = new Supplies(
                material.get(), budget.get(), toolbox.selection.get().stream().toList(), movesTeam.get(), List.of());
        Sampling sampling = jobs.experiments().sampling(Sampling.ALL_CELLS);
        jobs.start(
                "Fortifying",
                now,
                workers -> Fortification.workload(manned(now, workers), supplies, sampling, workers),
                workers -> Proposal.of(
                        now.scenario(), Fortification.of(manned(now, workers), supplies, sampling, workers)),
                this::show);
    }

    private static Analysis manned(Analysis room, Workers workers) {
        return room.scenario().defenders().isEmpty() ? Manning.withTeam(room, Experiments.USUAL_TEAM, workers) : room;
    }

    public void nerf() {
        topic.set(Topic.NERF);
        Analysis now = rooms.now.get();
        Nerf.Aim aim = new Nerf.Aim(
                toolbox.inspected.get().filter(cell -> atClicked.get()),
                edits.get(),
                Stream.of(MapEdit.Kind.values())
                        .filter(kind -> kind != MapEdit.Kind.ENTRANCE || addsEntrances.get())
                        .collect(Collectors.toSet()));
        Sampling sampling = jobs.experiments().sampling(Sampling.ALL_CELLS);
        jobs.start(
                "Nerfing",
                now,
                workers -> Nerf.workload(now, Nerf.lineupOf(now.scenario()), aim, sampling, workers),
                workers -> Proposal.of(Nerf.of(now, Nerf.lineupOf(now.scenario()), aim, sampling, workers)),
                this::show);
    }

    private void show(Proposal found) {
        dismiss();
        stages.add(new Stage(found.room(), found.items()));
        proposal.set(Optional.of(found));
        follow();
    }

    public void dismiss() {
        stages.clear();
        follow();
        proposal.set(Optional.empty());
    }

    private void follow() {
        open.set(stages.stream()
                .filter(stage -> Names.areAllThatDiffers(stage.room, edited.room.get()))
                .findFirst()
                .map(Stage::left));
    }

    /** Returns whether the last that was accepted left nothing to accept, whatever has happened to the room since. */
    public boolean isUsedUp() {
        return stages.size() > 1 && stages.get(stages.size() - 1).left.isEmpty();
    }

    /** Returns what is left to accept, while its topic is on show. */
    public List<Ghost> ghosts() {
        boolean isOnShow =
                proposal.get().filter(found -> found.topic() == topic.get()).isPresent();
        return open.get().filter(left -> isOnShow).orElse(List.of()).stream()
                .flatMap(item -> item.ghosts().stream())
                .toList();
    }

    public void acceptAll() {
        accept(item -> true);
    }

    /** Makes one edit of the open items that are wanted. */
    public void accept(Predicate<Proposal.Item> wanted) {
        Map<Boolean, List<Proposal.Item>> taken = open.get().orElse(List.of()).stream()
                .collect(Collectors.partitioningBy(wanted.or(Proposal.Item::isNeeded)));
        edited.apply("accept advice", room -> {
            Scenario advised = room;
            for (Proposal.Item item : taken.getOrDefault(true, List.of())) {
                advised = item.edit().apply(advised);
            }
            if (!advised.equals(room)) {
                stages.add(new Stage(advised, taken.getOrDefault(false, List.of())));
            }
            return advised;
        });
    }
}
