package dev.heathold.editor.view;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Tool;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.experiments.ViewPicture;
import dev.heathold.editor.view.files.SizeDialog;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Setting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.Window;

/** The commands that have both a menu item and a button. */
public final class Commands {
    static final String LEVEL = "Level";
    static final String RULES = "Rules";
    static final String HOLD = "Hold";
    static final String REVIEW = "Review";
    static final String RESEARCH = "Research";

    private final Value<Boolean> research;

    final Command undo;
    final Command redo;
    final Command stageBefore;
    final Command nextStage;
    final Command pin;
    final Command difference;
    public final Command resize;
    final Value<Boolean> sidebar = new Value<>(true);
    final Value<Boolean> palette = new Value<>(false);
    final Command find = new Command("Find a command or a setting…", () -> palette.set(true)).key("Shortcut+K");
    final Command plain;
    final Command exportView;
    final Command copyView;
    final Command create;

    /** The title of the sidebar's open page. */
    final Value<String> page = new Value<>("");

    /** A command for each of the sidebar's pages, which it adds. */
    final List<Command> pages = new ArrayList<>();

    final Value<String> settingSearch = new Value<>("");

    public final Command play;
    public final Command stepOn;
    public final Command stepBack;
    public final Command stop;
    public final Command steer;
    final Command acceptAll;

    /** A command for each experiment that has a place in the editor. */
    final Map<Experiments.Offer, Command> experiments = new LinkedHashMap<>();

    final Map<Tool, Command> tools = new EnumMap<>(Tool.class);
    final Map<Ink, Command> inks = new EnumMap<>(Ink.class);
    final List<Command> paneCounts = new ArrayList<>();

    Commands(Workspace work, Window window) {
        research = work.research;
        Value<EditedRoom.Status> status = work.edited.status;
        undo = new Command("", work.edited::undo)
                .key("Shortcut+Z")
                .labelled(() -> ("Undo " + status.get().undo().orElse("")).strip(), status)
                .enabledWhen(() -> status.get().undo().isPresent(), status);
        redo = new Command("", work.edited::redo)
                .key("Shortcut+Shift+Z")
                .labelled(() -> ("Redo " + status.get().redo().orElse("")).strip(), status)
                .enabledWhen(() -> status.get().redo().isPresent(), status);
        stageBefore = StageStepper.step(work.edited, -1).key("Shift+W");
        nextStage = StageStepper.step(work.edited, 1).key("W");
        resize = new Command("Resize the map…", () -> SizeDialog.resize(work, window));

        create = new Command("New room…", () -> {
                    window.getScene().getRoot().requestFocus();
                    SizeDialog.create(work, window);
                })
                .key("Shortcut+N");
        exportView = new Command("Export this view…", () -> new ViewPicture(work, window.getScene()).export())
                .key("Shortcut+E")
                .enabledWhen(() -> !work.startPage.get(), work.startPage);
        copyView = new Command("Copy this view", () -> new ViewPicture(work, window.getScene()).copy())
                .key("Shortcut+Shift+C")
                .enabledWhen(() -> !work.startPage.get(), work.startPage);

        Panes panes = work.panes;
        plain = Command.toggling("Plain view, with no heat", panes.plain).key("G");
        Value<Optional<Analysis>> before = work.rooms.before;
        pin = new Command("Pin the room as “before”", () -> {
                    if (before.get().isPresent()) {
                        work.rooms.unpin();
                    } else {
                        work.rooms.pin();
                    }
                })
                .key("Shortcut+B")
                .tickedWhen(() -> before.get().isPresent(), before);
        difference = new Command("The difference of two maps", panes::toggleDifference)
                .key("Shortcut+D")
                .tickedWhen(panes::showsDifference, panes.count, panes.all.get(2).subject);
        for (int count = 1; count <= panes.all.size(); count++) {
            paneCounts.add(Command.choosing(Figures.count(count, "map"), panes.count, count)
                    .key("Shortcut+" + count));
        }

        Playback playback = work.playback;
        play = new Command("Play or pause a siege", playback::playOrPause).key("K");
        stepOn = new Command("Step on", () -> playback.step(1)).key("Period");
        stepBack = new Command("Step back", () -> playback.step(-1))
                .key("Comma")
                .enabledWhen(playback.open::get, playback.open);
        stop = new Command("Close the siege", playback::stop)
                .key("Shift+K")
                .enabledWhen(playback.open::get, playback.open);
        steer = new Command("Steer a defender", playback::toggleSteering)
                .key("S")
                .tickedWhen(playback.steering::get, playback.steering);
        work.experiments.offers.stream()
                .filter(offer -> offer.declared().page != Declaration.Page.NONE)
                .forEach(offer -> experiments.put(offer, commandOf(offer, work.experiments)));
        acceptAll = new Command(
                        "Accept all the advice",
                        () -> work.experiments
                                .cardOf(work.experiments.topic.get())
                                .ifPresent(card -> card.accept(change -> true)))
                .enabledWhen(() -> !work.experiments.ghosts.get().isEmpty(), work.experiments.ghosts);

        Toolbox box = work.toolbox;
        for (Tool tool : Tool.values()) {
            tools.put(tool, Command.choosing(tool.label(), box.tool, tool).key(tool.shortcut()));
        }
        for (Ink ink : Ink.values()) {
            inks.put(
                    ink,
                    new Command(Figures.capitalised(ink.key()), () -> box.paintWith(ink))
                            .key(Integer.toString((inks.size() + 1) % 10))
                            .tickedWhen(
                                    () -> box.ink.get() == ink && box.tool.get().paints(), box.ink, box.tool));
        }
    }

    void showPageOf(Experiments.Offer offer) {
        showPage(offer.declared().page == Declaration.Page.REVIEW ? REVIEW : RESEARCH);
    }

    void showPage(String title) {
        research.set(research.get() || title.equals(RESEARCH));
        sidebar.set(true);
        page.set(title);
    }

    void showSetting(Setting<?> setting) {
        settingSearch.set(setting.key());
        showPage(RULES);
    }

    private Command commandOf(Experiments.Offer offer, Experiments all) {
        Command command = new Command(offer.declared().action, () -> {
            showPageOf(offer);
            all.run(offer.name());
        });
        return offer.name().equals("review") ? command.key("Shortcut+R") : command;
    }

    List<Command> experimentsOn(Declaration.Page shown) {
        return experiments.entrySet().stream()
                .filter(entry -> entry.getKey().declared().page == shown)
                .map(Map.Entry::getValue)
                .toList();
    }

    public Command of(Experiments.Offer offer) {
        return Objects.requireNonNull(experiments.get(offer));
    }
}
