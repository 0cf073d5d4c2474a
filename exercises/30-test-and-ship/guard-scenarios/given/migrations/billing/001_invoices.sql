CREATE TABLE invoices (id TEXT);
