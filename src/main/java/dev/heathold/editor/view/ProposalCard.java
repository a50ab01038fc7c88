package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.model.Adviser;
import dev.heathold.editor.model.Proposal;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The advice that the ghosts on the map stand for, to accept all at once or one by one. */
final class ProposalCard {
    private ProposalCard() {}

    /** Returns a card that shows while the proposal is on this topic. */
    static Node of(Workspace work, Adviser.Topic topic) {
        Adviser adviser = work.adviser;
        VBox card = Widgets.named(
                "proposal-" + topic.name().toLowerCase(Locale.ROOT), Widgets.styled(new VBox(5), "verdict", "advice"));
        Value.watchAll(
                () -> {
                    Optional<Proposal> shown = adviser.proposal.get().filter(proposal -> proposal.topic() == topic);
                    boolean hadFocus = card.isFocusWithin();
                    Widgets.showIf(card, shown.isPresent());
                    card.getChildren()
                            .setAll(shown.map(proposal -> partsOf(work, proposal))
                                    .orElse(List.of()));
                    if (hadFocus) {
                        // The button that was pressed is gone, so the keys go on to the next.
                        card.getChildren().stream()
                                .flatMap(part -> part.lookupAll(".button").stream())
                                .filter(button -> !button.isDisabled())
                                .findFirst()
                                .ifPresent(Node::requestFocus);
                    }
                },
                adviser.proposal,
                adviser.open);
        return card;
    }

    private static List<Node> partsOf(Workspace work, Proposal proposal) {
        Adviser adviser = work.adviser;
        List<Node> parts =
                new ArrayList<>(List.of(Widgets.styled(Widgets.paragraph(proposal.headline()), Styles.TEXT_BOLD)));
        if (adviser.open.get().isEmpty() && adviser.isUsedUp()) {
            parts.add(Widgets.note("You accepted all of it. The figures are for the room as it was then."));
        } else if (adviser.open.get().isEmpty()) {
            parts.add(Widgets.styled(
                    Widgets.paragraph("The room has changed since. Undo that, or ask again."), Styles.WARNING));
        }
        for (Proposal.Item item : proposal.items()) {
            parts.add(rowOf(work, item, proposal.items().indexOf(item)));
            if (!item.detail().isEmpty()) {
                parts.add(Widgets.note(item.detail()));
            }
        }
        proposal.notes().forEach(note -> parts.add(Widgets.note(note)));
        Button all = Widgets.named(
                "accept-all", Widgets.styled(Widgets.button("Accept all", adviser::acceptAll), Styles.ACCENT));
        all.setDisable(adviser.open.get().orElse(List.of()).isEmpty());
        parts.add(Widgets.row(
                all,
                Widgets.named("dismiss-advice", Widgets.button("Dismiss", adviser::dismiss)),
                new Spacer(),
                AdvicePage.exportButton(work, proposal.export())));
        return parts;
    }

    private static Node rowOf(Workspace work, Proposal.Item item, int place) {
        Optional<List<Proposal.Item>> open = work.adviser.open.get();
        boolean isTaken = open.map(left -> !left.contains(item)).orElse(work.adviser.isUsedUp());
        Button accept = Widgets.styled(
                Widgets.button(isTaken ? "Done" : "Accept", () -> work.adviser.accept(item::equals)), "accept");
        accept.setDisable(isTaken || open.isEmpty());
        return Widgets.row(
                Widgets.link(
                        Widgets.paragraph(item.label()),
                        () -> work.viewport.reveal(item.ghosts().get(0).cell())),
                new Spacer(),
                Widgets.styled(Widgets.rigid(new Label(item.effect())), Styles.TEXT_BOLD),
                AdvicePage.spoken("accept-" + (place + 1), "Accept: " + item.label() + ", " + item.effect(), accept));
    }
}
