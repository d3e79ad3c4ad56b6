import { Paper, Table } from '@mantine/core';
import { capitalize } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { EraseMutation } from '../generated.ts';

export function Redactions({ redactions }: Pick<EraseMutation['erase'], 'redactions'>): ReactNode {
  return (
    <Paper>
      <Table layout="fixed" verticalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={110}>Where</Table.Th>
            <Table.Th>Now</Table.Th>
            <Table.Th>Afterwards</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {redactions.map(({ place, before, after }) => (
            <Table.Tr key={`${place} ${before}`}>
              <Table.Td>{capitalize(place.replace('_', ' '))}</Table.Td>
              <Table.Td className="stored">{before}</Table.Td>
              <Table.Td className="stored">{after ?? <i>removed</i>}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
