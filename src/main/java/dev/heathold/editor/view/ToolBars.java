package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Tool;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Palette;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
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
    private static final int WIDTH_FOR_WORDS = 1420;

    private ToolBars() {}

    /** Returns the menus, with the two things beside them that are wanted from every page. */
    static Node besideMenus(Workspace work, Commands commands, MenuBar menus) {
        MenuButton export = Widgets.named("export", Widgets.rigid(new MenuButton("Export")));
        List<MenuItem> ofView =
                List.of(commands.exportView.keylessItem(), commands.copyView.keylessItem(), new SeparatorMenuItem());
        export.setOnShowing(event -> {
            export.getItems().setAll(ofView);
            export.getItems().addAll(Menus.exportItems(work, work.exports.all()));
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

    static Node side(Commands commands) {
        VBox rail = Widgets.styled(new VBox(), "rail");
        commands.tools.forEach((tool, command) -> {
            SVGPath icon = Widgets.styled(new SVGPath(), "tool-icon");
            icon.setContent(outlineOf(tool));
            Label key = Widgets.styled(new Label(command.keyText().replace("Shift+", "⇧")), "key");
            StackPane picture = Widgets.styled(new StackPane(icon, key), "tool-picture");
            StackPane.setAlignment(key, Pos.TOP_RIGHT);
            String label =
                    tool == Tool.FILLED_RECTANGLE ? "Filled" : tool == Tool.HOLD_AREA ? "Hold area" : tool.label();
            rail.getChildren().add(Widgets.named("tool-" + tool.name(), command.button(label, picture, tool.hint())));
        });
        return rail;
    }

    private static String outlineOf(Tool tool) {
        return switch (tool) {
            case POINTER -> "M3 1 L3 15 L7 11.5 L9.5 17 L12 16 L9.5 10.5 L14.5 10.5 Z";
            case BRUSH -> "M16 1 L17 2 L9 12 L6.5 9.5 Z M6 11 C2 11 4 15 1 16.5 C5 17.5 8 16 7.5 12.5";
            case ERASER -> "M11 2 L17 8 L9 16 L5 16 L1 12 Z M5.5 7.5 L11.5 13.5 M9 16 L17 16";
            case LINE -> "M2 16 L16 2";
            case RECTANGLE -> "M1 3 H17 V15 H1 Z";
            case FILLED_RECTANGLE -> "M1 3 H17 V15 H1 Z M1 9 L7 3 M1 15 L13 3 M7 15 L17 5 M13 15 L17 11";
            case FILL -> "M6 1 L14 9 L7.5 15.5 L1 9 L7.5 2.5 M1 9 H14 M16 12 C13 17 19 17 16 12";
            case SELECT -> "M1 6 V2 H4 M7.5 2 H10.5 M14 2 H17 V6 M17 12 V16 H14 M10.5 16 H7.5 M4 16 H1 V12";
            case ROUTE -> "M1 15 H4 V18 H1 Z M3 15 L6 6 L12 12 L16 2 M12.5 3.5 L16 2 L17.5 5.5";
            case RULER -> "M1 12 L12 1 L17 6 L6 17 Z M4 9 L6 11 M6.5 6.5 L9.5 9.5 M9 4 L11 6";
            case LABEL -> "M2 2 H9 L17 10 L10 17 L2 9 Z M5.5 5.5 H6";
            case HOLD_AREA -> "M9 1 L16 3.5 V9 C16 13 12 16 9 17 C6 16 2 13 2 9 V3.5 Z";
        };
    }

    static Node top(Workspace work, Commands commands) {
        HBox bar = Widgets.styled(
                Widgets.row(
                        commands.undo.button("", Feather.CORNER_UP_LEFT, ""),
                        commands.redo.button("", Feather.CORNER_UP_RIGHT, ""),
                        divider()),
                "top-bar");
        commands.inks.forEach((ink, command) -> {
            ButtonBase button =
                    command.button(Figures.capitalised(ink.key()), swatch(ink, command.keyText()), ink.meaning());
            // In a narrow window only the chosen ink is spelt out.
            Runnable fit = () -> button.setContentDisplay(
                    bar.getWidth() >= WIDTH_FOR_WORDS || work.toolbox.ink.get() == ink
                            ? ContentDisplay.LEFT
                            : ContentDisplay.GRAPHIC_ONLY);
            bar.widthProperty().addListener(resized -> fit.run());
            work.toolbox.ink.onChange(fit);
            bar.getChildren().add(Widgets.named("ink-" + ink.key(), button));
        });
        bar.setMinWidth(0);
        Spinner<Integer> size = Widgets.explained(
                Widgets.counter(1, Toolbox.MAX_SIZE, work.toolbox.size), "The brush's width, in cells  ([ and ])");
        size.setAccessibleText("The brush's size");
        bar.getChildren()
                .addAll(
                        divider(),
                        Widgets.rigid(new Label("Size")),
                        size,
                        new Spacer(),
                        Widgets.rigid(new Label("Panes")));
        for (int place = 0; place < commands.paneCounts.size(); place++) {
            bar.getChildren()
                    .add(Widgets.named(
                            "panes-" + (place + 1),
                            commands.paneCounts.get(place).button(Integer.toString(place + 1), (Node) null, "")));
        }
        bar.getChildren()
                .addAll(
                        Widgets.named(
                                "difference",
                                commands.difference.button(
                                        "1 − 2", (Node) null, "A third pane, with the first minus the second.")),
                        Widgets.named(
                                "pin",
                                commands.pin.button(
                                        "Pin before",
                                        Feather.BOOKMARK,
                                        "Keep painting, and compare the two rooms' maps, ranks and sieges.")),
                        divider(),
                        Widgets.named("plain", commands.plain.button("", Feather.EYE_OFF, "")),
                        commands.gridLines.button("", Feather.GRID, ""),
                        Widgets.named(
                                "arrows",
                                commands.arrows.button(
                                        "",
                                        Feather.ARROW_UP_RIGHT,
                                        "Toward the defenders, or else the inspected cell or the best position.")),
                        commands.fit.button("", Feather.MAXIMIZE, ""));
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
        };
        Text digit = Widgets.styled(new Text(key), "swatch-key");
        digit.setFill(CanvasPen.colour(Colours.inkOn(colour)));
        return new StackPane(Widgets.styled(new Rectangle(16, 16, CanvasPen.colour(colour)), "swatch"), digit);
    }
}
