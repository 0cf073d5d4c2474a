CREATE TABLE IF NOT EXISTS orders (
    id TEXT PRIMARY KEY,           -- ORD- and five digits
    email TEXT NOT NULL,
    item TEXT NOT NULL,
    status TEXT NOT NULL,          -- placed, shipped, delivered or cancelled
    total_cents INTEGER NOT NULL,
    placed_on TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS refunds (
    id INTEGER PRIMARY KEY,
    order_id TEXT NOT NULL REFERENCES orders,
    amount_cents INTEGER NOT NULL,
    reason TEXT NOT NULL
);
INSERT OR IGNORE INTO orders VALUES
    ('ORD-10001', 'ada@example.com', 'Cast-iron skillet', 'delivered', 4500, '2026-09-02'),
    ('ORD-10002', 'ada@example.com', 'Espresso machine', 'shipped', 64900, '2026-09-20'),
    ('ORD-10003', 'bo@example.com', 'Linen apron', 'delivered', 2800, '2026-08-11'),
    ('ORD-10004', 'chidi@example.com', 'Bread knife', 'placed', 3900, '2026-09-24'),
    ('ORD-10005', 'chidi@example.com', 'Stand mixer', 'delivered', 38000, '2026-07-30'),
    ('ORD-10006', 'dee@example.com', 'Pepper mill', 'cancelled', 1900, '2026-09-05');
