import { cartTitle } from "./Cart";

test("counts the items", () => expect(cartTitle(2)).toBe("Cart (2)"));
