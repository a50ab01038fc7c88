package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Tool;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Palette;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;

/** The tools down the side of the window, and the inks and views along its top. */
final class ToolBars {
    /** These have a button. The others have their keys, and an item under More. */
    private static final List<Tool> MAIN_TOOLS =
            List.of(Tool.POINTER, Tool.BRUSH, Tool.LINE, Tool.RECTANGLE, Tool.ERASER);

    private static final List<Ink> MAIN_INKS = List.of(Ink.WALL, Ink.FLOOR, Ink.ENTRANCE, Ink.WINDOW, Ink.BARRIER);

    private ToolBars() {}

    /** Returns the menus, with the two things beside them that are wanted from every page. */
    static Node besideMenus(Workspace work, Commands commands, MenuBar menus) {
        MenuButton export = Widgets.named("export", Widgets.rigid(new MenuButton("Export")));
        List<MenuItem> ofView =
                List.of(commands.exportView.keylessItem(), commands.copyView.keylessItem(), new SeparatorMenuItem());
        export.setOnShowing(event -> {
            export.getItems().setAll(ofView);
            export.getItems().addAll(Menus.exportMenus(work));
        });
        work.startPage.watch(export::setDisable);
        return Widgets.styled(
                Widgets.row(
                        Widgets.stretched(menus),
                        Widgets.named(
                                "find",
                                commands.find.button("Find anything   " + commands.find.keyText(), Feather.SEARCH, "")),
                        export),
                "menu-row");
    }

    static Node side(Workspace work, Commands commands) {
        VBox rail = Widgets.styled(new VBox(), "rail");
        for (Tool tool : MAIN_TOOLS) {
            Command command = Objects.requireNonNull(commands.tools.get(tool));
            SVGPath icon = Widgets.styled(new SVGPath(), "tool-icon");
            icon.setContent(outlineOf(tool));
            Label key = Widgets.styled(new Label(command.keyText()), "key");
            StackPane picture = Widgets.styled(new StackPane(icon, key), "tool-picture");
            StackPane.setAlignment(key, Pos.TOP_RIGHT);
            rail.getChildren()
                    .add(Widgets.named("tool-" + tool.name(), command.button(tool.label(), picture, tool.hint())));
        }
        MenuButton more = more("more-tools", "More tools", commands.tools, MAIN_TOOLS);
        work.toolbox.tool.watch(tool ->
                showChosen(more, MAIN_TOOLS.contains(tool) ? "" : tool.label().split(" ", 2)[0]));
        rail.getChildren().add(more);
        return rail;
    }

    private static <T> MenuButton more(String id, String name, Map<T, Command> all, List<T> main) {
        return Widgets.spoken(
                id,
                name,
                Widgets.menu(
                        "",
                        all.keySet().stream()
                                .filter(choice -> !main.contains(choice))
                                .map(all::get)
                                .toList()));
    }

    /** A menu whose item is in use shows that, as a button would. */
    private static void showChosen(MenuButton more, String chosen) {
        more.setText(chosen.isEmpty() ? "More" : chosen);
        more.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), !chosen.isEmpty());
    }

    private static String outlineOf(Tool tool) {
        return switch (tool) {
            case POINTER -> "M3 1 L3 15 L7 11.5 L9.5 17 L12 16 L9.5 10.5 L14.5 10.5 Z";
            case BRUSH -> "M16 1 L17 2 L9 12 L6.5 9.5 Z M6 11 C2 11 4 15 1 16.5 C5 17.5 8 16 7.5 12.5";
            case ERASER -> "M11 2 L17 8 L9 16 L5 16 L1 12 Z M5.5 7.5 L11.5 13.5 M9 16 L17 16";
            case LINE -> "M2 16 L16 2";
            default -> "M1 3 H17 V15 H1 Z";
        };
    }

    static Node top(Workspace work, Commands commands) {
        HBox bar =
                Widgets.styled(Widgets.row(commands.undo.button("", Feather.CORNER_UP_LEFT, ""), divider()), "top-bar");

        for (Ink ink : MAIN_INKS) {
            Command command = Objects.requireNonNull(commands.inks.get(ink));
            bar.getChildren()
                    .add(Widgets.named(
                            "ink-" + ink.key(),
                            command.button(
                                    Figures.capitalised(ink.key()), swatch(ink, command.keyText()), ink.meaning())));
        }
        MenuButton more = more("more-inks", "More to paint", commands.inks, MAIN_INKS);
        Toolbox box = work.toolbox;
        Value.watchAll(
                () -> showChosen(
                        more,
                        MAIN_INKS.contains(box.ink.get()) || !box.tool.get().paints()
                                ? ""
                                : Figures.capitalised(box.ink.get().key())),
                box.ink,
                box.tool);
        bar.setMinWidth(0);
        Spinner<Integer> size = Widgets.explained(
                Widgets.counter(1, Toolbox.MAX_SIZE, work.toolbox.size), "The brush's width, in cells  ([ and ])");
        size.setAccessibleText("The brush's size");
        HBox brush = Widgets.row(divider(), Widgets.rigid(new Label("Size")), size);
        box.tool.watch(tool -> brush.setVisible(tool.paints() || tool == Tool.ERASER));
        MenuButton panes = Widgets.spoken(
                "panes",
                "The maps side by side",
                Widgets.menu("", Pieces.joined(commands.paneCounts, List.of(commands.difference, commands.plain))));
        work.panes.count.watch(count -> panes.setText(Figures.count(count, "map")));
        bar.getChildren()
                .addAll(
                        more,
                        brush,
                        new Spacer(),
                        panes,
                        Widgets.named(
                                "pin",
                                commands.pin.button(
                                        "Pin before",
                                        Feather.BOOKMARK,
                                        "Keep painting, and compare the two rooms' maps, positions and reviews.")));
        return bar;
    }

    private static Node divider() {
        return Widgets.styled(new Region(), "divider");
    }

    /** Returns a square of the ink's colour, with its key on it. */
    private static Node swatch(Ink ink, String key) {
        int colour = switch (ink) {
            case WALL -> Colours.WALL;
            case FLOOR -> Colours.NO_HEAT;
            case COVER -> Colours.COVER;
            case ROUGH -> Palette.HEAT.at(0.3);
            case ENTRANCE -> Colours.ENTRANCE;
            case DEFENDER -> Colours.DEFENDER;
            case BARRIER, WINDOW -> Colours.BARRIER;
            case START -> Colours.START;
            case SUPPLY -> Colours.VITAL;
        };
        Text digit = Widgets.styled(new Text(key), "swatch-key");
        digit.setFill(CanvasPen.colour(Colours.inkOn(colour)));
        return new StackPane(Widgets.styled(new Rectangle(16, 16, CanvasPen.colour(colour)), "swatch"), digit);
    }
}
