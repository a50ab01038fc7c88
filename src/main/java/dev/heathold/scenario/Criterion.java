package dev.heathold.scenario;

/** What a hold position is judged by. Each runs from 0 to 1 on a fixed scale, and higher is better. */
public enum Criterion implements Choice {
    SAFETY("How low is the danger here, under the chosen model?", 0.9),
    LANE("For how much of their way here are zombies in sight and in range?", 1.3),
    TIME("How far must the first zombie walk?", 0.4),
    FLANK("From how few sides can they bite?", 0.1),
    ESCAPE("Is there ground to fall back to, away from them?", 0.1),
    STAGGER("Do the entrances' streams arrive one after the other?", 0.3),
    CHOKE("Do narrow places thin the stream to what the guns can kill?", 0.3),
    FORECAST("How many waves could the guns here shoot down in time?", 6.6);

    private final String question;

    final double defaultWeight;

    Criterion(String question, double defaultWeight) {
        this.question = question;
        this.defaultWeight = defaultWeight;
    }

    /** Returns what the criterion asks of a cell. */
    public String question() {
        return question;
    }
}
