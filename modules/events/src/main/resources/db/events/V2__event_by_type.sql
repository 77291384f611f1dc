CREATE INDEX event_by_type ON allot_events.event (hashtextextended(type, 0), position);
