package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Target;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.model.Balancer;
import dev.heathold.editor.model.Knob;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.render.ChartAxis;
import dev.heathold.render.PointChart;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What to sweep or balance, over the chart. A click on a point plays its siege; so do the arrow keys and Enter. */
final class BalanceForm {
    private static final int CHART_HEIGHT = 220;
    private static final double REACH = 40;

    private final Workspace work;
    private final Balancer balancer;
    private List<PointChart.Spot> spots = List.of();

    private BalanceForm(Workspace work) {
        this.work = work;
        balancer = work.balancer;
    }

    static Node of(Workspace work, AdviceCommands commands) {
        return new BalanceForm(work).build(commands);
    }

    private Node build(AdviceCommands commands) {
        TextField aim = Widgets.styled(typedInto(balancer.aim), "number");
        return new VBox(
                6,
                rowFor("Vary", "first", balancer.first, List.of()),
                rowFor("And", "second", balancer.second, List.of(Knob.NONE)),
                Widgets.named(
                        "sweep",
                        Widgets.styled(
                                Widgets.stretched(commands.sweep.button(
                                        "Chart the waves held",
                                        (Node) null,
                                        "Every value is played on the same seeds.")),
                                Styles.ACCENT)),
                Widgets.row(
                        caption("Aim at"),
                        AdvicePage.spoken("balance-aim", "The target", aim),
                        AdvicePage.spoken(
                                "balance-figure",
                                "What the target is of",
                                Widgets.stretched(Widgets.picker(
                                        List.of(Target.Figure.values()),
                                        figure -> figure == Target.Figure.WAVES ? "waves" : "win rate",
                                        balancer.figure))),
                        Widgets.named(
                                "balance",
                                commands.balance.button(
                                        "Find the value",
                                        (Node) null,
                                        "Searches the first setting's range for the value that hits the target."))),
                card());
    }

    private static Label caption(String text) {
        Label label = new Label(text);
        label.setMinWidth(42);
        return label;
    }

    /** Hands over each letter, so that a command from a menu sees what is in the field. */
    private static TextField typedInto(Value<String> value) {
        TextField field = new TextField();
        value.watch(text -> {
            if (!text.equals(field.getText())) {
                field.setText(text);
            }
        });
        field.textProperty().addListener((property, old, text) -> value.set(text));
        return field;
    }

    private Node rowFor(String caption, String id, Balancer.Varied varied, List<Knob> extra) {
        ComboBox<Knob> picker = Widgets.stretched(Widgets.picker(List.of(), Knob::label, varied.knob));
        picker.setPrefWidth(0);
        Value<List<Knob>> listed = new Value<>(List.of());
        Value.watchAll(
                () -> listed.set(Pieces.joined(extra, balancer.knobs())), work.edited.status, balancer.first.knob);
        listed.watch(knobs -> {
            Knob chosen = varied.knob.get();
            picker.getItems().setAll(knobs);
            picker.setValue(chosen);
        });
        TextField values = Widgets.explained(
                typedInto(varied.values),
                "A range such as 1..9, one with its step such as 1..9:2, or a list such as 1,2,4.");
        values.setMinWidth(84);
        values.setPrefWidth(84);
        values.setOnAction(event -> balancer.sweep());
        varied.knob.watch(knob -> values.setDisable(knob.equals(Knob.NONE)));
        return Widgets.row(
                caption(caption),
                AdvicePage.spoken("knob-" + id, "The " + id + " setting to vary", picker),
                AdvicePage.spoken("values-" + id, "The " + id + " setting's values", values));
    }

    private Node card() {
        Drawing chart = Widgets.named(
                "sweep-chart",
                Widgets.styled(
                        new Drawing(this::draw, balancer.charted, balancer.picked, work.preferences.dark),
                        "link",
                        "point-chart"));
        chart.setMinHeight(CHART_HEIGHT);
        chart.setFocusTraversable(true);
        chart.setOnMouseClicked(event -> pickAt(event.getX(), event.getY()));
        chart.setOnKeyPressed(this::press);
        Label point = Widgets.named("sweep-point", Widgets.styled(Widgets.paragraph(""), Styles.TEXT_BOLD));
        Label stale = Widgets.styled(Widgets.paragraph("The room has changed since. Chart it again."), Styles.WARNING);
        VBox notes = Widgets.named("sweep-notes", new VBox(2));
        HBox buttons = Widgets.row(
                Widgets.named("play-point", Widgets.button("Play its siege", balancer::playPicked)),
                Widgets.named("use-point", Widgets.button("Use this value", balancer::usePicked)),
                new Spacer(),
                new Spacer());
        VBox card = Widgets.styled(new VBox(5, chart, point, buttons, stale, notes), "verdict", "advice");
        balancer.charted.watch(shown -> {
            Widgets.showIf(card, shown.isPresent());
            shown.ifPresent(charted -> {
                notes.getChildren()
                        .setAll(charted.notes().stream().map(Widgets::note).toList());
                buttons.getChildren().set(3, AdvicePage.exportButton(work, charted.export()));
            });
        });
        Value.watchAll(
                () -> balancer.charted.get().ifPresent(charted -> {
                    Balancer.Point picked = charted.points().get(balancer.picked.get());
                    point.setText("At " + String.join(" and ", picked.values()) + ": " + picked.result());
                    chart.setAccessibleText(
                            "The sweep's chart. " + point.getText() + ". Arrow keys pick a point, and Enter plays it.");
                }),
                balancer.charted,
                balancer.picked);
        Value.watchAll(() -> Widgets.showIf(stale, !balancer.isCurrent()), balancer.charted, work.edited.status);
        return card;
    }

    private void draw(CanvasPen pen) {
        int ink = work.preferences.dark.get() ? 0xFFC9D1D9 : 0xFF24292F;
        balancer.charted.get().ifPresent(charted -> {
            spots = charted.chart()
                    .draw(
                            pen,
                            new ChartAxis.Plot(2, 0, pen.graphics().getCanvas().getWidth() - 4, CHART_HEIGHT),
                            ink);
            PointChart.Spot spot = spots.get(balancer.picked.get());
            pen.outlineRect(
                    Math.rint(spot.x() - spot.width() / 2),
                    Math.rint(spot.y() - spot.height() / 2),
                    Math.rint(spot.width()),
                    Math.rint(spot.height()),
                    2,
                    ink);
        });
    }

    private void pickAt(double x, double y) {
        IntToDoubleFunction away =
                place -> Math.hypot(spots.get(place).x() - x, spots.get(place).y() - y);
        IntStream.range(0, spots.size())
                .boxed()
                .min(Comparator.comparingDouble(away::applyAsDouble))
                .filter(place -> away.applyAsDouble(place)
                        <= Math.max(
                                REACH,
                                Math.max(
                                        spots.get(place).width(),
                                        spots.get(place).height())))
                .ifPresent(place -> {
                    balancer.picked.set(place);
                    balancer.playPicked();
                });
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT, UP -> balancer.picked.set(Math.max(0, balancer.picked.get() - 1));
            case RIGHT, DOWN -> balancer.picked.set(Math.min(spots.size() - 1, balancer.picked.get() + 1));
            case ENTER, SPACE -> balancer.playPicked();
            default -> {
                return;
            }
        }
        event.consume();
    }
}
