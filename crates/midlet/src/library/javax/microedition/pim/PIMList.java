package javax.microedition.pim;

/** Contacts, events or tasks. No list ever opens, so it has no members here. */
public interface PIMList {}
