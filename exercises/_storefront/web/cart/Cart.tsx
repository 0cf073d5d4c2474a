export const cartTitle = (items: number) => `Cart (${items})`;
