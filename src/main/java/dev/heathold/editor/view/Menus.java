package dev.heathold.editor.view;

import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.experiments.Exports;
import dev.heathold.editor.lessons.Lessons;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.state.SystemKeys;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.files.LevelCopy;
import dev.heathold.files.importers.Examples;
import dev.heathold.report.Format;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The menu bar. Every key belongs to one of its items, so each is there to be read. */
public record Menus(Workspace work, Commands commands, Stage stage) {
    private static final double ZOOM_STEP = 1.4;
    private static final String HELP = """
            Click a cell with the pointer, or Ctrl+click with any tool, to ask why.
            Drag to paint, and right-drag to erase.
            Shift+click draws a line from the last cell painted.
            Hold Space, or the middle button, and drag to pan.
            Turn the wheel to zoom at the pointer.
            Drop a file on the window to open it.

            With no mouse, the arrow keys move a cell cursor and Enter uses the tool there. Shift+Enter starts a drag, \
            and Backspace erases. Tab goes to the controls, and Esc comes back to the maps.

            Lettered squares are entrances, numbered discs are the best positions to hold, and diamonds are \
            defenders. Every key is shown in the menus.""";

    MenuBar bar() {
        List<Menu> onRoom = List.of(edit(), tools(), view(), siege(), research());
        // Nothing is done to a room that can't be seen.
        onRoom.forEach(menu -> menu.addEventHandler(ActionEvent.ACTION, event -> work.startPage.set(false)));
        MenuBar bar = new MenuBar(file());
        bar.getMenus().addAll(onRoom);
        bar.getMenus().addAll(examples(), lessons(), help());
        for (Menu menu : bar.getMenus()) {
            menu.setMnemonicParsing(true);
            // Edit has the E.
            menu.setText(menu.getText().equals("Examples") ? "E_xamples" : "_" + menu.getText());
        }
        return bar;
    }

    @SafeVarargs
    private static Menu menu(String title, List<Command>... groups) {
        Menu menu = new Menu(title);
        menu.setMnemonicParsing(false);
        for (List<Command> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(command -> menu.getItems().add(command.menuItem()));
        }
        return menu;
    }

    private Menu file() {
        Runnable quit = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        Menu export = new Menu("Export");
        Menu menu = new Menu(
                "File",
                null,
                commands.create.menuItem(),
                afterTyping("Open or import…", work.opening::open)
                        .key("Shortcut+O")
                        .menuItem(),
                recent(),
                new Command("Start page", () -> work.startPage.set(true))
                        .key("Shortcut+Shift+H")
                        .menuItem(),
                new SeparatorMenuItem(),
                afterTyping("Save", work.saving::save).key("Shortcut+S").menuItem(),
                afterTyping("Save as…", work.saving::saveAs)
                        .key("Shortcut+Shift+S")
                        .menuItem(),
                linkedLevel(),
                export,
                commands.exportView.menuItem(),
                commands.copyView.menuItem(),
                new SeparatorMenuItem(),
                afterTyping("Quit", quit).key("Shortcut+Q").menuItem());
        menu.setOnShowing(event -> export.getItems().setAll(exportMenus(work)));
        return menu;
    }

    private Menu linkedLevel() {
        Menu menu = menu(
                "Linked level",
                List.of(
                        new Command("Pick again what is what…", work.link::pickAgain),
                        new Command("Export a copy with the positions…", work.exports::exportLevelCopy)
                                .enabledWhen(() -> LevelCopy.isPossible(work.edited.committed()), work.edited.status),
                        new Command("Stop following it", work.link::unlink)));
        work.edited.status.watch(status -> menu.setDisable(!work.link.isLinked()));
        return menu;
    }

    /** Takes the focus first, so that a field which is being typed in hands over its text. */
    private Command afterTyping(String label, Runnable action) {
        return new Command(label, () -> {
            stage.getScene().getRoot().requestFocus();
            action.run();
        });
    }

    private Menu recent() {
        Menu menu = new Menu("Open recent");
        work.preferences.recent.watch(paths -> {
            menu.setDisable(paths.isEmpty());
            menu.getItems()
                    .setAll(paths.stream()
                            .map(path -> afterTyping(path.toString(), () -> work.opening.open(path))
                                    .menuItem())
                            .toList());
        });
        return menu;
    }

    static List<Menu> exportMenus(Workspace work) {
        return work.exports.all().stream()
                .map(export -> menu(export.label(), formatsOf(work, () -> export)))
                .toList();
    }

    /** Returns a command for each format of an export, which is asked for afresh when one is chosen. */
    public static List<Command> formatsOf(Workspace work, Supplier<Exports.Export> export) {
        return export.get().formats().stream()
                .map(format -> new Command(nameOf(format) + "…", () -> work.exports.export(export.get(), format)))
                .toList();
    }

    static String nameOf(Format format) {
        return switch (format) {
            case TABLE -> "Text";
            case JSONL -> "JSON lines";
            case GIF -> "GIF film of the first run";
            case HTML -> "Web page";
            case TMX -> "Tiled map";
            case SCENARIO -> "Scenario";
            case RULES -> "Rule file";
            default -> format.name();
        };
    }

    private Menu examples() {
        return menu(
                "Examples",
                Lessons.otherExamples().stream()
                        .map(name -> afterTyping(Examples.read(name).name(), () -> work.opening.openExample(name)))
                        .toList());
    }

    private Menu lessons() {
        return menu(
                "Lessons",
                Lessons.ALL.stream()
                        .map(lesson -> afterTyping(lesson.title(), () -> work.classroom.open(lesson)))
                        .toList());
    }

    private Menu edit() {
        Toolbox box = work.toolbox;
        BooleanSupplier flippable =
                () -> box.selection.get().isPresent() || box.floating.get().isPresent();
        return menu(
                "Edit",
                List.of(commands.undo, commands.redo),
                List.of(
                        onSelection("Cut", box::cut).key("Shortcut+X"),
                        onSelection("Copy", box::copy).key("Shortcut+C"),
                        new Command("Paste", box::paste)
                                .key("Shortcut+V")
                                .enabledWhen(() -> box.copied.get().isPresent(), box.copied),
                        onSelection("Clear", box::delete).key("Delete")),
                List.of(
                        new Command("Select all", box::selectAll).key("Shortcut+A"),
                        new Command("Cancel or deselect", box::cancel).key("Esc"),
                        new Command("Flip left to right", () -> box.flip(true))
                                .key("X")
                                .enabledWhen(flippable, box.selection, box.floating),
                        new Command("Flip top to bottom", () -> box.flip(false))
                                .key("Y")
                                .enabledWhen(flippable, box.selection, box.floating),
                        new Command("Rotate a quarter turn", box::turn)
                                .key("Z")
                                .enabledWhen(flippable, box.selection, box.floating)),
                List.of(commands.resize, onSelection("Crop to the selection", box::crop)));
    }

    private Command onSelection(String label, Runnable action) {
        return new Command(label, action)
                .enabledWhen(() -> work.toolbox.selection.get().isPresent(), work.toolbox.selection);
    }

    private Menu tools() {
        return menu(
                "Tools",
                List.copyOf(commands.tools.values()),
                List.copyOf(commands.inks.values()),
                List.of(
                        new Command("Smaller brush", () -> work.toolbox.growBrush(-1)).key("Open Bracket"),
                        new Command("Larger brush", () -> work.toolbox.growBrush(1)).key("Close Bracket")));
    }

    private Menu view() {
        Panes panes = work.panes;
        Menu menu = menu(
                "View",
                List.of(
                        new Command("Zoom in", () -> work.viewport.zoomBy(ZOOM_STEP)).key("Shortcut+Equals"),
                        new Command("Zoom out", () -> work.viewport.zoomBy(1 / ZOOM_STEP)).key("Shortcut+Minus"),
                        new Command("Fit the map", work.viewport::fit).key("Shortcut+Slash")),
                commands.paneCounts,
                List.of(commands.difference, commands.pin),
                List.of(commands.stageBefore, commands.nextStage),
                List.of(
                        commands.plain,
                        Command.toggling("Grid", work.preferences.gridLines).key("Shortcut+G"),
                        Command.toggling("The level's own art", work.link.showsArt)
                                .enabledWhen(() -> work.link.art.get().isPresent(), work.link.art),
                        Command.toggling("Numbers in the cells, when zoomed in", panes.numbers)
                                .key("N"),
                        Command.toggling("Labels and entrance names", panes.names),
                        Command.toggling("Zombies' tracks in a siege", panes.tracks),
                        Command.toggling("Arrows where a zombie would step", panes.arrows)
                                .key("A"),
                        Command.toggling("Ranked positions", panes.markers).key("M")),
                List.of(
                        Command.toggling("Heat on a log scale", panes.logHeat).key("Shortcut+L"),
                        Command.toggling("One colour scale for like panes", panes.sharedScale),
                        Command.toggling("Sidebar", commands.sidebar).key("F9")),
                List.of(
                        Command.choosing("Dark theme", work.preferences.dark, true),
                        Command.choosing("Light theme", work.preferences.dark, false)));
        Menu positions = menu(
                "Positions",
                Stream.of(5, 10, 25, 99)
                        .map(top -> Command.choosing("List " + top, work.positions.top, top))
                        .toList(),
                List.of(
                        Command.toggling("Each place once", work.positions.distinct),
                        Command.toggling("Confirm them by sieges", work.positions.confirms)));
        menu.getItems().addAll(0, List.of(menu("Page", commands.pages), positions, new SeparatorMenuItem()));
        return menu;
    }

    private Menu siege() {
        return menu(
                "Siege",
                List.of(commands.play, commands.stepOn, commands.stepBack, commands.stop),
                List.of(commands.steer),
                Pieces.joined(commands.experimentsOn(Declaration.Page.REVIEW), List.of(commands.acceptAll)));
    }

    private Menu research() {
        return menu(
                "Research",
                List.of(new Command("Show the research tools", () -> {
                            if (work.research.get()) {
                                work.research.set(false);
                            } else {
                                commands.showPage(Commands.RESEARCH);
                            }
                        })
                        .tickedWhen(work.research::get, work.research)),
                commands.experimentsOn(Declaration.Page.RESEARCH),
                List.of(
                        new Command("Load a plugin…", work.plugins::choose),
                        new Command("Unload the plugins", work.plugins::removeAll)
                                .enabledWhen(() -> !work.plugins.loaded.get().isEmpty(), work.plugins.loaded)));
    }

    private Menu help() {
        String title = "The mouse, the keys and the maps";
        return menu(
                "Help",
                List.of(
                        commands.find,
                        new Command(title, () -> work.dialogs.tell(title, SystemKeys.in(HELP))).key("F1")));
    }
}
