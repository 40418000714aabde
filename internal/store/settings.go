package store

// Setting returns something that the room has set, or "" if it has not.
func (s *Store) Setting(name string) (string, error) {
	values, err := s.texts("SELECT value FROM settings WHERE name = ?", name)
	if len(values) == 0 {
		return "", err
	}
	return values[0], err
}

// Set saves a setting.
func (s *Store) Set(name, value string) error {
	return s.write(func(t tx) error { return t.exec("REPLACE INTO settings VALUES (?, ?)", name, value) })
}
